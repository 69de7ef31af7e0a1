package ensemble

import (
	"crypto/sha256"
	"slices"
	"strconv"

	"github.com/hangman/hangman/ensemble/internal/habits"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// MaxEarlier is the most earlier secrets that a solver takes.
const MaxEarlier = habits.MaxSecrets

// ErrEarlier is wrapped in the error for too many earlier secrets, and for one that could not be played.
var ErrEarlier = habits.ErrEarlier

// rememberedSetters bounds a solver's cache of setters' habits, which saves learning them again at each move. An entry
// takes up to 200 kB.
const rememberedSetters = 64

// digest is a hash of earlier secrets. The secrets themselves would make a cache key too large.
type digest [sha256.Size]byte

func digestOf(earlier []string) digest {
	if len(earlier) == 0 {
		return digest{}
	}
	var all []byte
	for _, secret := range earlier {
		all = append(strconv.AppendInt(all, int64(len(secret)), 10), ' ')
		all = append(all, secret...)
	}
	return sha256.Sum256(all)
}

// habitsKey is all that a setter's habits depend on.
type habitsKey struct {
	earlier digest
	known   habits.Known
}

// withHabits returns a copy of told, with what the call's earlier secrets show added to it.
func (s *Solver) withHabits(told understood, call Call) (*understood, error) {
	told.kind = call.Secret
	if len(call.Earlier) == 0 {
		return &told, nil
	}
	if !s.ScoresWords() {
		told.notes = slices.Concat(told.notes, []game.Note{message.Note("earlier_to_letter_strategy",
			"the {strategy} strategy knows no words, so it plays without the earlier secrets", s.Name())})
		return &told, nil
	}
	key := habitsKey{digestOf(call.Earlier), habits.Known{Kind: call.Secret, Theme: told.namesTheme()}}
	h, found := s.parts.setters.Get(key)
	if !found {
		var err error
		if h, err = s.parts.learner.Learn(call.Earlier, key.known); err != nil {
			return nil, err
		}
		s.parts.setters.Add(key, h)
	}
	told.kind, told.learnt, told.followsEarlier = h.Kind, h.Conclusion, h.Lead
	told.sources, told.spellings = slices.Concat(told.sources, h.Sources), slices.Concat(told.spellings, h.Spellings)
	return &told, nil
}
