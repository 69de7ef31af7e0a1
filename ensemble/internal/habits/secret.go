package habits

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/message"
)

// ErrEarlier is wrapped in the error for too many earlier secrets, and for one that could not be played.
var ErrEarlier = errors.New("cannot use the earlier secrets")

// secret is an earlier secret, once it has been read.
type secret struct {
	prior.Text
	key      string // the same for all ways to write it
	evidence func() *evidence
}

// evidence is how many times likelier a secret is under each habit than from a usual setter.
type evidence struct {
	obscure, tricky, unlisted float64
	collections               []meaning.Membership // their Chances hold these ratios too
	word                      *meaning.Word        // nil if the secret has no vector
}

func (l *Learner) readAll(earlier []string) ([]*secret, error) {
	if len(earlier) > MaxSecrets {
		return nil, fmt.Errorf("%w: %w", ErrEarlier, message.Error("too_many_earlier", "there are more than {limit}, so give only the latest", MaxSecrets))
	}
	all := make([]*secret, len(earlier))
	for i, typed := range earlier {
		s, found := l.secrets.Get(typed)
		if !found {
			var err error
			if s, err = l.read(typed); err != nil {
				return nil, fmt.Errorf("%w: number %d: %w", ErrEarlier, i+1, err)
			}
			l.secrets.Add(typed, s)
		}
		all[i] = s
	}
	return all, nil
}

func (l *Learner) read(typed string) (*secret, error) {
	alphabet := l.language.List.Alphabet()
	if _, err := game.New(alphabet, typed, game.DefaultLives); err != nil {
		return nil, err
	}
	s := &secret{Text: prior.ReadText(alphabet, alphabet.Fold(typed))}
	s.key = string(s.Shape) + "\xff" + string(s.Pattern)
	s.evidence = sync.OnceValue(func() *evidence { return l.weigh(typed, s.Text) })
	return s, nil
}

// These numbers were set by hand.
const (
	// These stand in for the chance that a usual setter picks a given phrase, or a given word that the language lacks.
	phraseChance, unknownChance = 2e-6, 1e-7
	// strayListed is how often a setter of unlisted words picks a listed one after all.
	strayListed = 0.02
)

func (l *Learner) weigh(typed string, text prior.Text) *evidence {
	e, usual := &evidence{obscure: 1, tricky: 1, unlisted: 1}, phraseChance
	if !text.IsPhrase() {
		usual = l.weighWord(e, text.Pattern)
	}
	if t := l.themes(); t != nil {
		e.collections, e.word = t.Memberships(typed), t.WordOf(typed)
		for i := range e.collections {
			for form := range e.collections[i].Chances {
				e.collections[i].Chances[form] /= usual
			}
		}
	}
	return e
}

// weighWord sets the evidence for the obscure, tricky and unlisted habits. It returns the word's chance from a usual
// setter.
func (l *Learner) weighWord(e *evidence, word []game.Letter) (usual float64) {
	lang := l.language
	if row, known := lang.Vocabulary(len(word)).Find(word); known {
		usual = max(float64(lang.Alone.Chances(len(word))[row]), unknownChance)
		e.obscure = max(float64(lang.Tricky.Chances(len(word))[row]), unknownChance) / usual
		e.unlisted = strayListed / (1 - lang.Alone.MadeUp)
	} else {
		usual = unknownChance
		e.obscure = lang.Tricky.MadeUp / lang.Alone.MadeUp
		e.unlisted = (1 - strayListed) / lang.Alone.MadeUp
	}
	e.tricky = e.obscure * l.priors.Trickiness(word)
	return usual
}

// in returns the secret's ratios in a collection, by form. They are 0 if the collection does not hold the secret.
func (e *evidence) in(collection meaning.KindID) (ratios [meaning.Forms]float64) {
	if at := slices.IndexFunc(e.collections, func(m meaning.Membership) bool { return m.Kind == collection }); at >= 0 {
		ratios = e.collections[at].Chances
	}
	return ratios
}
