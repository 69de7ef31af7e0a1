package service

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// maxClassWords keeps a list's link short enough for a mail or a chat: about 10 kB with clues.
const maxClassWords = 200

// ClassRequest holds a list as a teacher pasted it.
type ClassRequest struct {
	Settings
	Text string `json:"text"`
}

// ClassWord is an entry as it was read, for the teacher to check, and its token for the link.
type ClassWord struct {
	Word  string `json:"word"`
	Clue  string `json:"clue"`
	Token string `json:"token"`
}

// ClassResult holds the words of a class's list.
type ClassResult struct {
	Words []ClassWord `json:"words"`
	Noted
}

// class hides each word of a pasted list in a token, in a random order.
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
	for _, secret := range secrets {
		secret.Clue = cmp.Or(secret.Clue, secret.Category)
		result.Words = append(result.Words, ClassWord{secret.Shown(), secret.Clue, c.tokenFor(secret)})
	}
	result.Noted = noted(p.notes)
	return result, err
}
