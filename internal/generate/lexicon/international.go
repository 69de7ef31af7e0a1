package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hangman/hangman/words"
)

const (
	// candidates is how many of each list's heaviest words are looked at: more than a setter picks from.
	candidates = 11_000
	// minLists is how many lists must hold a word. Fewer would also take what is only Romance or Germanic.
	minLists = 4

	header = "# Written by make lexicons from the lists in words/lang, and under their terms: see words/lang/NOTICE.\n"
)

// international returns the file of common words that many languages share, which are mostly names and English
// loans. The host does not pick them as secrets. The first list is English, which ranks names low by itself.
func international(lists []*words.List) []byte {
	holders := map[string]int{}
	var common []string
	for i, list := range lists {
		ranked := heaviestFirst(list)
		for _, word := range ranked {
			holders[word]++
		}
		if i > 0 {
			common = append(common, ranked[:candidates]...)
		}
	}
	shared := slices.DeleteFunc(common, func(word string) bool { return holders[word] < minLists })
	slices.Sort(shared)
	return []byte(header + strings.Join(slices.Compact(shared), "\n") + "\n")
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
