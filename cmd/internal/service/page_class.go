package service

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// maxClassWords keeps the link to a class's list short enough for an email or a chat: about 10 kB with clues.
const maxClassWords = 200

// ClassRequest holds a word list as a teacher pasted it.
type ClassRequest struct {
	Settings
	Text string `json:"text"`
}

// ClassWord is one entry of a pasted list as the service read it, for the teacher to check.
type ClassWord struct {
	Word string `json:"word"`
	Clue string `json:"clue"`
}

// ClassResult holds the words of a teacher's list, and the token for a link to them.
type ClassResult struct {
	Words []ClassWord `json:"words"` // the entries, in the order of the list
	Token string      `json:"token"` // encodes all the entries, in a random order
	Noted
}

// class reads a pasted list, and encodes all its entries in one token.
func class(ctx context.Context, c *call, request ClassRequest) (result ClassResult, err error) {
	p, err := c.readList(ctx, "text", request.Text)
	if err != nil {
		return result, err
	}
	secrets, err := c.solver.setter.All(host.Order{List: p.list, Seed: rand.Uint64()})
	if len(secrets) > maxClassWords {
		return result, inField("text", message.Error("class_too_large",
			"the list has {count} entries, and a link holds {limit}", len(secrets), maxClassWords))
	}
	var puzzles []puzzle
	for i, secret := range secrets {
		secrets[i].Clue = cmp.Or(secret.Clue, secret.Category)
		puzzles = append(puzzles, c.puzzleFor(secrets[i]))
	}
	return ClassResult{Words: asListed(secrets, p.list), Token: listToken(c.lang, puzzles), Noted: noted(p.notes)}, err
}

// asListed puts secrets back into the order of their list.
func asListed(secrets []host.Secret, list *words.List) (listed []ClassWord) {
	places := map[string]int{}
	for entry := range list.Entries() {
		places[entry.Secret] = cmp.Or(places[entry.Secret], len(places)+1)
	}
	slices.SortFunc(secrets, func(a, b host.Secret) int {
		return cmp.Or(cmp.Compare(places[a.Word], places[b.Word]), cmp.Compare(a.Clue, b.Clue))
	})
	for _, secret := range secrets {
		listed = append(listed, ClassWord{secret.Shown(), secret.Clue})
	}
	return listed
}

// ListRequest holds the contents of a link to a teacher's list: one token for the whole list, or a token for each word.
type ListRequest struct {
	Settings
	Token  string   `json:"token,omitempty"`
	Tokens []string `json:"tokens,omitempty"`
}

// ListResult holds a token for each word of a list.
type ListResult struct {
	Tokens []string `json:"tokens"`
}

// openList returns a token for each word of a link. It decodes them all, so that a damaged link is refused before a
// pupil starts.
func openList(_ context.Context, _ *call, request ListRequest) (result ListResult, err error) {
	for _, token := range request.Tokens {
		if _, err := readToken(token); err != nil {
			return result, err
		}
	}
	if request.Tokens != nil {
		return ListResult{request.Tokens}, nil
	}
	puzzles, err := readListToken(request.Token)
	for _, p := range puzzles {
		result.Tokens = append(result.Tokens, p.token())
	}
	return result, err
}
