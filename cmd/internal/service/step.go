package service

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"reflect"

	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/message"
)

// maxGuesses is the most items in a request's "guesses", and in its "chat". Fewer than 200 moves can change the board
// in one game.
const maxGuesses = 1000

// checkCount refuses a field with too many messages.
func checkCount(field string, count int) error {
	if count > maxGuesses {
		return inField(field, message.Error("too_many_messages",
			"there are {count} messages, and the limit is {limit}: of the earlier messages, send only those that counted", count, maxGuesses))
	}
	return nil
}

// Step is a guess as it was typed, or a request to reveal the first hidden letter. In JSON a guess is a string and a
// reveal is the object {"reveal": true}, so that nothing a person types can be taken for a reveal.
type Step struct {
	text   string
	reveal bool
}

var revealInJSON = map[string]bool{"reveal": true}

// MarshalJSON writes a guess as a string, and a reveal as {"reveal": true}.
func (s Step) MarshalJSON() ([]byte, error) {
	if s.reveal {
		return json.Marshal(revealInJSON)
	}
	return json.Marshal(s.text)
}

// UnmarshalJSON reads a string as a guess, and {"reveal": true} as a reveal.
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

// stepsOf returns the steps that changed a game, which are enough to replay it.
func stepsOf(g *host.Game) []Step {
	steps := make([]Step, len(g.Moves()))
	for i, move := range g.Moves() {
		steps[i] = Step{text: move.Played, reveal: move.Outcome == host.Revealed}
	}
	return steps
}

// referee starts a game, and plays the request's guesses and then its chat messages. It returns a move for each.
func (c *call) referee(ctx context.Context, r PlayRequest) (*host.Game, []host.Move, error) {
	if err := cmp.Or(checkCount("chat", len(r.Chat)), checkCount("guesses", len(r.Guesses))); err != nil {
		return nil, nil, err
	}
	moves := []host.Move{}
	g, err := read(ctx, c, func() (*host.Game, error) {
		rules := host.Rules{Lives: c.lives, Given: r.Given, Reveal: r.Reveal, Exclude: r.Exclude, WrongWords: r.WrongWords}
		g, err := host.NewGame(c.alphabet, r.SecretWord, rules)
		if err != nil {
			return nil, err
		}
		for _, step := range r.Guesses {
			moves = append(moves, step.playIn(g))
		}
		for _, text := range r.Chat {
			moves = append(moves, g.PlayChat(text, r.Prefix))
		}
		return g, nil
	})
	return g, moves, err
}
