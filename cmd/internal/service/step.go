package service

import (
	"context"
	"encoding/json"
	"maps"
	"reflect"

	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// maxGuesses is the most items in a request's "guesses", and in its "chat". Fewer than 200 can count in one game.
const maxGuesses = 1000

// checkCount refuses a field with too many messages.
func checkCount(field string, count int) error {
	if count > maxGuesses {
		return inField(field, message.Error("too_many_messages",
			"there are {count} messages, and the limit is {limit}: of the earlier ones, send only those that counted", count, maxGuesses))
	}
	return nil
}

// Step is a guess as it was typed, or a request to reveal the first hidden letter. In JSON a guess is a string and the request
// is an object, so that nothing a person types can make it.
type Step struct {
	text   string
	reveal bool
}

var revealInJSON = map[string]bool{"reveal": true}

// MarshalJSON writes the string or the object.
func (s Step) MarshalJSON() ([]byte, error) {
	if s.reveal {
		return json.Marshal(revealInJSON)
	}
	return json.Marshal(s.text)
}

// UnmarshalJSON reads the string or the object.
func (s *Step) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &s.text) == nil {
		return nil
	}
	var object map[string]bool
	s.reveal = json.Unmarshal(data, &object) == nil && maps.Equal(object, revealInJSON)
	if !s.reveal {
		return &json.UnmarshalTypeError{Type: reflect.TypeFor[Step]()} // the decoder adds the field's name
	}
	return nil
}

func (s Step) playIn(g *host.Game) host.Move {
	if s.reveal {
		return g.Reveal()
	}
	return g.Play(s.text)
}

// stepsOf returns the fewest steps that play a game again.
func stepsOf(g *host.Game) []Step {
	steps := make([]Step, len(g.Moves()))
	for i, move := range g.Moves() {
		steps[i] = Step{text: move.Played, reveal: move.Outcome == host.Revealed}
	}
	return steps
}

// referee starts a game, and makes a move of each step.
func (c *call) referee(ctx context.Context, secret string, rules host.Rules, steps []Step) (g *host.Game, moves []host.Move, err error) {
	if err := checkCount("guesses", len(steps)); err != nil {
		return nil, nil, err
	}
	moves = make([]host.Move, len(steps))
	err = c.read(ctx, func() (err error) {
		g, err = host.NewGame(c.alphabet, secret, rules)
		if err != nil {
			return err
		}
		for i, step := range steps {
			moves[i] = step.playIn(g)
		}
		return nil
	})
	return g, moves, err
}
