package main

import (
	_ "embed" // for the kinds
	"fmt"
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/meaning"
)

//go:embed kinds.txt
var kindsText string

// kind is a line of kinds.txt. The top of that file explains the format.
type kind struct {
	name                    string // in English
	shared, vague, delicate bool
	includes, touches       []meaning.KindID
}

type kinds []kind

func readKinds(text string) (all kinds, err error) {
	var below []string
	for line := range strings.Lines(text) {
		head, rest, _ := strings.Cut(line, "=")
		if head = strings.TrimSpace(head); head == "" || head[0] == '#' {
			continue
		}
		marked := func(mark string) bool { return strings.Contains(head, " "+mark) }
		all = append(all, kind{name: strings.TrimRight(head, " *?!"), shared: marked("*"), vague: marked("?"), delicate: marked("!")})
		below = append(below, rest)
	}
	for i := range all {
		included, touched, _ := strings.Cut(below[i], "~")
		if all[i].includes, err = all.findAll(included); err != nil {
			return nil, err
		}
		if all[i].touches, err = all.findAll(touched); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (all kinds) find(name string) (meaning.KindID, error) {
	at := slices.IndexFunc(all, func(k kind) bool { return k.name == name })
	if at < 0 {
		return 0, fmt.Errorf("kinds.txt has no kind %q", name)
	}
	return meaning.KindID(at), nil
}

func (all kinds) findAll(names string) (found []meaning.KindID, err error) {
	for _, name := range betweenCommas(names) {
		id, err := all.find(name)
		if err != nil {
			return nil, err
		}
		found = append(found, id)
	}
	return found, nil
}

func betweenCommas(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
