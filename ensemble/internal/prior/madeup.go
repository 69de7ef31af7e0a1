package prior

import (
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// How many words are made up. These were set by hand, and trade a little accuracy for time.
const (
	// fewestMadeUp is the smallest sample. It grows to hold every filling of one blank.
	fewestMadeUp = 26
	// Where made-up words have less than rareMadeUp of the prior of a word in a phrase, a slot that has known words
	// gets a quarter of the sample, and a slot with plentyKnown known words gets no made-up words.
	rareMadeUp  = 0.1
	plentyKnown = 200
)

// tokenDoubt is the share of the rare tokens' prior that is added to that of the made-up words. So where only a rare
// token fits, its chance is four in five, which is about how often it is the secret among the benchmark's dev words.
const tokenDoubt = 0.25

// madeUp is the source of words that the lexicon lacks.
type madeUp struct {
	known      known
	lastResort bool // make words up only where no known word fits
}

// MadeUp returns the source of the words that a language lacks.
func MadeUp(lang *language.Language) Source { return madeUp{known: known{language: lang}} }

// Fill must run after the known words are in the slot. It makes words up only where they could matter.
func (m madeUp) Fill(s *Slot, weight float64) {
	size := s.Size
	switch {
	case len(s.Rows) == 0:
	case m.lastResort || s.Blanks() == 0:
		return
	case s.Role == InPhrase && weight < rareMadeUp:
		if len(s.Rows) >= plentyKnown+s.Excluded {
			return
		}
		size = size/4 + s.Excluded
	}
	size = max(size, s.fewest)
	rare := 0.0
	for i := range s.Words {
		if s.Words[i].Rare {
			rare += s.Words[i].Chance
		}
	}
	if s.Joined {
		s.Add(m.withClitics(s, size, weight))
	}
	words := m.sample(s, size, weight)
	if rare > 0 {
		words.Scale(words.Normalise() + tokenDoubt*rare)
	}
	s.Add(words)
}

// strayApostrophe is about the share of made-up words that hold an apostrophe at any one place, as "o'hara" does.
const strayApostrophe = 1e-4

// sample returns words for a slot that the lexicon lacks, with their priors. The Kneser-Ney models never saw
// an apostrophe, so they spell the word without it.
func (m madeUp) sample(s *Slot, size int, weight float64) candidate.Set {
	lang := m.known.language
	apostrophe := lexicon.Apostrophe(lang.List.Alphabet())
	letters := slices.DeleteFunc(slices.Clone(s.Pattern), func(l game.Letter) bool { return l == apostrophe })
	sample := s.Spelling.Sample(letters, s.Guessed, size)
	if len(sample) == 0 {
		return nil
	}
	logShare := math.Log(weight) + max(0, candidate.MinLogPrior-sample[0].Score)
	if s.Joined {
		logShare += math.Log(strayApostrophe)
		for i := range sample {
			sample[i].Letters = WithFill(s.Pattern, AppendFill(nil, sample[i].Letters, letters))
		}
	}
	vocabulary := lang.Vocabulary(len(s.Pattern))
	sample = slices.DeleteFunc(sample, func(w kneserney.Word) bool {
		_, known := vocabulary.Find(w.Letters)
		return known
	})
	return make(candidate.Set, 0, len(sample)).AppendMadeUp(sample, logShare)
}

// withClitics returns the words that a stem and one of the language's clitics make, such as "ocean's", for a slot with
// an apostrophe. They all count as made up.
func (m madeUp) withClitics(s *Slot, size int, weight float64) (derived candidate.Set) {
	lang := m.known.language
	apostrophe := lexicon.Apostrophe(lang.List.Alphabet())
	at := slices.Index(s.Pattern, apostrophe)
	stem := &Slot{Text: WordText(s.Pattern[:at]), Guessed: s.Guessed, Role: s.Role, Spelling: s.Spelling}
	ending := s.Pattern[at+1:]
	for _, clitic := range lang.Clitics {
		letters := lexicon.Symbols(lang.List.Alphabet(), clitic.Ending)
		if len(letters) != len(ending) || !lexicon.Fits(letters, ending, s.Guessed) {
			continue
		}
		if stem.Words == nil {
			m.known.Fill(stem, 1)
			stem.Add(m.sample(stem, size, weight))
		}
		for _, w := range stem.Words {
			w.Letters = slices.Concat(w.Letters, []game.Letter{apostrophe}, letters)
			w.Chance, w.Weight, w.Listed = w.Chance*clitic.Share, w.Weight*clitic.Share, false
			derived = append(derived, w)
		}
	}
	return derived
}
