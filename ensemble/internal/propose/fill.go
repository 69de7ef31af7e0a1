package propose

import (
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// How many words a slot holds. These were set by hand, and trade a little accuracy for time.
const (
	// fewestMadeUp is the smallest sample of made-up words. It grows to hold every filling of one blank.
	fewestMadeUp = 26
	// mostInPhrase is about how many words a slot of a phrase keeps. It saves most of the time of a game's
	// first moves, when the rare words would hardly change a letter's chance.
	mostInPhrase = 2000
	// Where the made-up words of a phrase have less than rareMadeUp of the prior, a slot with known words
	// gets few of them, and one with plentyKnown gets none.
	rareMadeUp  = 0.1
	plentyKnown = 200
)

// fill gives a slot its candidates, and their nodes in the lattice.
func (p *Proposer) fill(b *Belief, s *slot, size int) {
	open := b.Board.Open().Len()
	fewest := max(fewestMadeUp, open)
	s.complete = math.Pow(float64(open), float64(countBlanks(s.pattern))) <= float64(fewest)
	if b.Prior.Kind == Unlisted {
		b.fillUnlisted(s, max(size, fewest))
	} else {
		b.fillAny(s, size, fewest)
	}
	if b.IsPhrase() && !b.Language.HasUsage() && len(s.words) > mostInPhrase {
		s.thin(mostInPhrase)
	}
	for _, preferred := range b.Prior.Prefer {
		s.merge(preferred.wordsFor(s, b.IsPhrase()))
	}
	if b.Prior.Kind == Listed && slices.ContainsFunc(s.words, func(w candidate.Word) bool { return w.Listed }) {
		s.words = slices.DeleteFunc(s.words, isMadeUp)
		s.complete = !b.IsPhrase() || len(s.words) <= enumerable
	}

	s.makeNodes()
	if b.Prior.Kind == Tricky {
		s.multiply(p.surprisals().tilt)
	}
	if factor := b.Language.Elision.At(b.Board.Alphabet(), []rune(b.Board.Pattern()), s.start, s.end); factor != nil && b.IsPhrase() {
		s.multiply(factor)
	}
}

// fillUnlisted gives a slot made-up words that the list lacks. If all that fit are listed, it takes those.
func (b *Belief) fillUnlisted(s *slot, size int) {
	words, prior := candidate.Unlisted(b.Language.Lexicon, b.spelling, candidate.Query{Pattern: s.pattern, Guessed: s.guessed, Size: size})
	if s.complete { // every unlisted word is there, so none needs a listed one to stand in for it
		words = slices.DeleteFunc(words, func(w candidate.Word) bool { return w.Listed })
		for i := range words {
			words[i].Weight = words[i].Chance
		}
	}
	words.Scale(prior)
	s.words = slices.DeleteFunc(words, func(w candidate.Word) bool { return w.Weight == 0 })
	if len(s.words) == 0 {
		b.addKnown(s)
	}
}

// fillAny gives a slot the known words that fit it and, where they could matter, made-up ones.
func (b *Belief) fillAny(s *slot, size, fewest int) {
	rare := b.addKnown(s)
	if len(s.rows) > 0 && (b.Prior.Kind == Listed || countBlanks(s.pattern) == 0) {
		return
	}
	if len(s.rows) > 0 && b.IsPhrase() && b.WordPrior().MadeUp < rareMadeUp {
		if len(s.rows) >= plentyKnown+len(b.excluded) {
			return
		}
		size = size/4 + len(b.excluded)
	}
	size = max(size, fewest)
	if s.joined {
		s.merge(b.withClitics(s, size))
	}
	madeUp := b.makeUp(s, size)
	if rare > 0 {
		madeUp.Scale(madeUp.Normalise() + tokenDoubt*rare)
	}
	s.merge(madeUp)
}

// tokenDoubt is how much of a rare token's prior the made-up words gain. So where only such a token fits, it
// gets four chances in five, which is about how often it is the secret among the benchmark's dev words.
const tokenDoubt = 0.25

// addKnown gives an empty slot the lexicon's words that fit it, and returns how much of their prior is that of
// rare tokens. The commonest come first. A secret that must be listed is no rare token.
func (b *Belief) addKnown(s *slot) (rare float64) {
	lang := b.Language
	s.vocabulary = lang.Vocabulary(len(s.pattern))
	notInBlanks := s.guessed.With(lexicon.Apostrophe(lang.List.Alphabet()))
	s.rows = s.vocabulary.Matches(s.pattern, notInBlanks, b.mostKnown())
	isRare := func(row int32) bool {
		return s.vocabulary.Entries[row].IsRareToken() && slices.Contains(s.pattern, game.Blank)
	}
	if b.Prior.Kind == Listed {
		s.rows = slices.DeleteFunc(s.rows, isRare)
	}
	chances := b.WordPrior().Chances(len(s.pattern))
	s.words = make(candidate.Set, len(s.rows), len(s.rows)+game.MaxLetters)
	for i, row := range s.rows {
		chance := max(float64(chances[row]), math.SmallestNonzeroFloat32)
		s.words[i] = candidate.Word{Letters: s.vocabulary.Word(row), Chance: chance, Weight: chance, Listed: true, Rare: isRare(row)}
		if s.words[i].Rare {
			rare += chance
		}
	}
	return rare
}

// WordPrior returns the prior of each word of the secret.
func (b *Belief) WordPrior() *language.Prior {
	switch {
	case b.IsPhrase():
		return b.Language.InPhrase
	case b.Prior.Kind == Tricky:
		return b.Language.Tricky
	}
	return b.Language.Alone
}

// mostKnown returns how many known words a slot takes. Only a lexicon with frequencies has the commonest
// first: the words of any other are all taken, and then resampled.
func (b *Belief) mostKnown() int {
	if b.IsPhrase() && b.Language.HasUsage() {
		return mostInPhrase
	}
	return math.MaxInt
}

// strayApostrophe is about the share of made-up words that hold an apostrophe at any one place, as "o'hara" does.
const strayApostrophe = 1e-4

// makeUp returns words for a slot that the lexicon lacks, with their priors. The Kneser-Ney models never saw
// an apostrophe, so they spell the word without it.
func (b *Belief) makeUp(s *slot, size int) candidate.Set {
	apostrophe := lexicon.Apostrophe(b.Board.Alphabet())
	letters := slices.DeleteFunc(slices.Clone(s.pattern), func(l game.Letter) bool { return l == apostrophe })
	sample := b.spelling.Sample(letters, s.guessed, size)
	if len(sample) == 0 {
		return nil
	}
	logShare := math.Log(b.WordPrior().MadeUp) + max(0, candidate.MinLogPrior-sample[0].Score)
	if s.joined {
		logShare += math.Log(strayApostrophe)
		for i := range sample {
			sample[i].Letters = withFill(s.pattern, appendFill(nil, sample[i].Letters, letters))
		}
	}
	sample = slices.DeleteFunc(sample, func(w kneserney.Word) bool {
		_, known := s.vocabulary.Find(w.Letters)
		return known
	})
	return make(candidate.Set, 0, len(sample)).AppendMadeUp(sample, logShare)
}
