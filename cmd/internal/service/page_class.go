package service

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/hangman/hangman/host"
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
		read, err = c.readList(request.Text)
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
	result.Skipped = read.note
	return result, err
}
