package service

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/words"
)

// maxClassWords keeps a list's link short enough for a mail or a chat: about 10 kB with clues.
const maxClassWords = 200

type classRequest struct {
	pageSettings
	Text string `json:"text"`
}

// classWord is an entry as it was read, for the teacher to check, and its token for the link.
type classWord struct {
	Word  string `json:"word"`
	Clue  string `json:"clue"`
	Token string `json:"token"`
}

type classResult struct {
	Words   []classWord `json:"words"`
	Skipped string      `json:"skipped,omitempty"`
}

// class hides each word of a pasted list in a token, in a random order.
func class(ctx context.Context, c *call, request classRequest) (result classResult, err error) {
	var read preferred
	err = c.read(ctx, func() (err error) {
		read, err = readList(request.Text, c.alphabet)
		hasClues := err == nil && slices.ContainsFunc(read.list.Labels(), func(l words.Label) bool { return l.Clue != "" })
		if !hasClues && beforeClue.MatchString(request.Text) {
			read, err = readList(asTable(request.Text), c.alphabet)
		}
		return err
	})
	if err != nil {
		return result, fieldError{"text", err}
	}
	secrets, err := c.solver.setter.All(host.Order{List: read.list, Seed: rand.Uint64()})
	if len(secrets) > maxClassWords {
		return result, fieldError{"text", fmt.Errorf("the list has %d entries, and a link holds %d", len(secrets), maxClassWords)}
	}
	for _, secret := range secrets {
		secret.Clue = cmp.Or(secret.Clue, secret.Category)
		result.Words = append(result.Words, classWord{secret.Shown(), secret.Clue, c.tokenFor(secret)})
	}
	result.Skipped = read.skipped
	return result, err
}

// beforeClue matches what people type between a word and its clue, and what a spreadsheet pastes there.
var beforeClue = regexp.MustCompile(`\t|: | [-–=] `)

// asTable rewrites lines such as "otter: It swims" as CSV.
func asTable(text string) string {
	rows := [][]string{{"word", "clue"}}
	for line := range strings.Lines(text) {
		rows = append(rows, append(beforeClue.Split(strings.TrimSpace(line), 2), "")[:2])
	}
	var table strings.Builder
	_ = csv.NewWriter(&table).WriteAll(rows) // a Builder takes every write
	return table.String()
}
