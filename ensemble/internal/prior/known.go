package prior

import (
	"iter"
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// known is the source of the lexicon's words. The list, usage and picks all weigh the same words, so their three
// weights are mixed once, and reused for every board.
type known struct {
	language     *language.Language
	mixtures     mixtures
	noRareTokens bool // set when the secret must be listed, since rare tokens do not count as listed
}

// mixtures holds the mixture for each role of a word.
type mixtures [InPhrase + 1]*language.Prior

// Known returns the source of a language's known words, weighted by a mixture. A mixture with only one share gives the
// list, usage or picks alone.
func Known(lang *language.Language, mixture language.Mixture) Source {
	mixed := lang.Mix(mixture)
	return known{language: lang, mixtures: mixtures{Alone: mixed, InPhrase: mixed}}
}

// Fill needs an empty slot. The commonest words come first.
func (k known) Fill(s *Slot, weight float64) {
	// Only a lexicon with frequencies is sorted commonest first, and can be cut short. From any other lexicon, all the
	// words that fit are taken, and [Prior.Fill] resamples them.
	most := math.MaxInt
	if s.Role == InPhrase && k.language.HasUsage() {
		most = mostInPhrase
	}
	s.Vocabulary, s.Rows = k.matches(s, most)
	isRare := func(row int32) bool { return s.Vocabulary.Entries[row].IsRareToken() && s.Blanks() > 0 }
	if k.noRareTokens {
		s.Rows = slices.DeleteFunc(s.Rows, isRare)
	}
	chances := k.mixtures[s.Role].Chances(len(s.Pattern))
	s.Words = make(candidate.Set, len(s.Rows), len(s.Rows)+game.MaxLetters)
	for i, row := range s.Rows {
		chance := weight * max(float64(chances[row]), math.SmallestNonzeroFloat32)
		s.Words[i] = candidate.Word{Letters: s.Vocabulary.Word(row), Chance: chance, Weight: chance, Listed: true, Rare: isRare(row)}
	}
}

// matches returns the vocabulary for a slot's length, and the rows of the first words that fit, up to most of them.
func (k known) matches(s *Slot, most int) (*lexicon.Vocabulary, []int32) {
	vocabulary := k.language.Vocabulary(len(s.Pattern))
	notInBlanks := s.Guessed.With(lexicon.Apostrophe(k.language.List.Alphabet()))
	return vocabulary, vocabulary.Matches(s.Pattern, notInBlanks, most)
}

// KnownWords yields the words of the added sources and of the lexicon that fit a pattern, each once and with its
// prior. It leaves out rare tokens.
func (p *Prior) KnownWords(pattern game.Pattern, guessed game.LetterSet, role Role) iter.Seq[candidate.Word] {
	return func(yield func(candidate.Word) bool) {
		s := &Slot{Text: WordText(pattern), Guessed: guessed, Role: role}
		s.fillFrom(p.added)
		added := map[string]bool{}
		for _, word := range s.Words {
			added[string(word.Letters)] = true
			if !yield(word) {
				return
			}
		}
		vocabulary, rows := p.known.matches(s, math.MaxInt)
		chances := p.known.mixtures[role].Chances(len(pattern))
		for _, row := range rows {
			word := candidate.Word{Letters: vocabulary.Word(row), Chance: float64(chances[row])}
			if vocabulary.Entries[row].IsRareToken() || added[string(word.Letters)] {
				continue
			}
			if !yield(word) {
				return
			}
		}
	}
}
