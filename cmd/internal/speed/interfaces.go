package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
)

// command returns a command that runs bin/hangman, with its tables cached in the given folder.
func command(cache string, args ...string) *exec.Cmd {
	cmd := exec.Command("bin/hangman", args...)
	cmd.Env = append(os.Environ(), "HANGMAN_CACHE_DIR="+cache)
	return cmd
}

// inTerminal starts a process for each run, so a warm run gains only from the cache on disk.
func inTerminal(jobs []job) []time.Duration {
	if jobs[0].args == nil {
		return nil
	}
	cache, remove := scratch()
	defer remove()
	return timeEach(time.Now(), jobs, func(j job) {
		cmd := command(cache, j.args...)
		cmd.Stdin = strings.NewReader(j.input)
		if output, err := cmd.CombinedOutput(); err != nil {
			check(fmt.Errorf("%v: %w: %s", j.args, err, output))
		}
	})
}

// start runs a command with an empty cache, until the returned function is called.
func start(args ...string) (in io.Writer, out *bufio.Reader, stop func()) {
	cache, remove := scratch()
	cmd := command(cache, args...)
	in, out = must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
	check(cmd.Start())
	return in, out, func() {
		check(cmd.Process.Kill())
		_ = cmd.Wait() // it reports the kill
		remove()
	}
}

func inStream(jobs []job) []time.Duration {
	if jobs[0].route != service.RouteHint {
		return nil
	}
	began := time.Now()
	in, out, stop := start("hint", "--stream")
	defer stop()
	return timeEach(began, jobs, func(j job) {
		check(json.NewEncoder(in).Encode(j.request))
		checkReply(must(out.ReadBytes('\n')))
	})
}

func onServer(jobs []job) []time.Duration {
	if jobs[0].route == "" {
		return nil
	}
	began := time.Now()
	_, out, stop := start("serve", "--addr", "127.0.0.1:0")
	defer stop()
	var url string
	must(fmt.Fscanf(out, "Serving on %s", &url))
	return timeEach(began, jobs, func(j job) {
		response := must(http.Post(url+j.route, "application/json", bytes.NewReader(must(json.Marshal(j.request)))))
		defer response.Body.Close()
		checkReply(must(io.ReadAll(response.Body)))
	})
}

// checkReply panics if a request was refused, since its time would mean nothing.
func checkReply(reply []byte) {
	var failure service.Failure
	check(json.Unmarshal(reply, &failure))
	if failure.Error != "" {
		check(fmt.Errorf("a request was refused: %s", reply))
	}
}

func inGo(jobs []job) []time.Duration {
	if jobs[0].inGo == nil {
		return nil
	}
	began := time.Now()
	solver := must(ensemble.New(ensemble.Options{}))
	return timeEach(began, jobs, func(j job) { j.inGo(solver) })
}

// onSite asks the site's solver in a fresh Chromium. The cold run includes its downloads, from this computer.
func onSite(jobs []job) (times []time.Duration) {
	if jobs[0].pageRoute == "" {
		return nil
	}
	requests := make([]request, len(jobs))
	for i, j := range jobs {
		requests[i] = j.request
	}
	cmd := exec.Command("node", "cmd/internal/web/test/site/requests.js", jobs[0].pageRoute)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(must(json.Marshal(requests))), os.Stderr
	var milliseconds []float64
	check(json.Unmarshal(must(cmd.Output()), &milliseconds))
	for _, ms := range milliseconds {
		times = append(times, time.Duration(ms*float64(time.Millisecond)))
	}
	return times
}
