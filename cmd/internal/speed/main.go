// Command speed times each feature through each interface, and prints the table of docs/benchmark.md: `make bench-features`.
// It runs from the repository's root, and needs bin/hangman and dist/site. Run it on a quiet machine.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"time"
)

// runs is how often a job is done in one session. The first run is cold, and the others are warm.
const runs = 4

// sessions is how many sessions each cell takes the median of.
const sessions = 3

// An access is one interface to the solver. Its function runs the jobs in a fresh session, and returns the time of
// each, or nil if the interface lacks the feature.
type access struct {
	name string
	do   func(jobs []job) []time.Duration
}

func main() {
	accesses := []access{{"Terminal", inTerminal}, {"Stream", inStream}, {"Server", onServer}, {"Go", inGo}, {"Site", onSite}}
	header := []string{"Feature", "Size"}
	for _, a := range accesses {
		header = append(header, a.name)
	}
	printRow(header)
	fmt.Println("|" + strings.Repeat("---|", len(header)))
	for _, f := range features {
		for _, size := range []int{f.usual, 10 * f.usual} {
			jobs := make([]job, runs)
			for run := range jobs {
				jobs[run] = f.job(size, run)
			}
			row := []string{f.name, fmt.Sprint(size, " ", f.unit)}
			for _, a := range accesses {
				row = append(row, cell(a, jobs))
			}
			printRow(row)
		}
	}
}

func printRow(cells []string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

// cell returns the median milliseconds of the cold runs, and of the warm ones.
func cell(a access, jobs []job) string {
	var cold, warm []time.Duration
	for range sessions {
		times := a.do(jobs)
		if times == nil {
			return ""
		}
		cold, warm = append(cold, times[0]), append(warm, times[1:]...)
	}
	return milliseconds(cold) + " / " + milliseconds(warm)
}

func milliseconds(times []time.Duration) string {
	slices.Sort(times)
	median := times[len(times)/2].Seconds() * 1000
	if median < 10 {
		return fmt.Sprintf("%.1f", median)
	}
	return fmt.Sprintf("%.0f", median)
}

// timeEach does the jobs in turn. The first one's time counts from the session's start.
func timeEach(start time.Time, jobs []job, do func(job)) (times []time.Duration) {
	for _, j := range jobs {
		do(j)
		times = append(times, time.Since(start))
		start = time.Now()
	}
	return times
}

// scratch returns an empty folder, and a function that removes it.
func scratch() (string, func()) {
	folder := must(os.MkdirTemp("", "speed"))
	return folder, func() { check(os.RemoveAll(folder)) }
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
