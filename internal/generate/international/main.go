// Command international lists the common words that many of the built-in languages share, which are
// mostly names and English loans. Run it whenever a list changes:
//
//	go generate ./internal/host
package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/languages"
	"github.com/hangman/hangman/words"
)

const (
	// candidates is how many of each list's heaviest words are looked at: more than a setter picks from.
	candidates = 11_000
	// minLists is how many lists must hold a word. Fewer would also take what is only Romance or Germanic.
	minLists = 4

	header = "# Written by go generate from the lists in words/lang, and under their terms: see words/lang/NOTICE.\n"
)

func main() {
	if err := run("international.txt"); err != nil {
		fmt.Fprintln(os.Stderr, "international:", err)
		os.Exit(1)
	}
}

func run(out string) error {
	lists := map[string]int{} // how many hold each word
	var common []string
	for _, code := range languages.Codes() {
		list, err := languages.Load(code)
		if err != nil {
			return err
		}
		ranked := heaviestFirst(list)
		for _, word := range ranked {
			lists[word]++
		}
		if code != languages.English {
			common = append(common, ranked[:candidates]...)
		}
	}
	shared := map[string]bool{}
	for _, word := range common {
		if lists[word] >= minLists {
			shared[word] = true
		}
	}
	return os.WriteFile(out, []byte(header+strings.Join(slices.Sorted(maps.Keys(shared)), "\n")+"\n"), 0o644)
}

func heaviestFirst(list *words.List) []string {
	order := make([]int, list.Len())
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(list.Weight(b), list.Weight(a)) })
	ranked := make([]string, len(order))
	for rank, i := range order {
		ranked[rank] = list.Alphabet().Spell(list.Word(i))
	}
	return ranked
}
