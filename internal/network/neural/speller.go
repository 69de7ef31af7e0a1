package neural

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"sync"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/parallel"
	"github.com/hangman/hangman/internal/plumbing/tablecache"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

// Speller scores whole words that are not in a list. It has a network for each reading direction, which weighs the
// list's counts letter by letter. It is safe for concurrent use.
type Speller struct {
	Nets [2]SpellerNet // indexed by counts.Direction, like Indexes and idle
	// Indexes returns the list's counts. They are built on the first call, since many boards need no speller.
	Indexes func() [2]*counts.Index
	idle    [2]sync.Pool // of *prefixTree
	lengths [game.MaxWordLength + 1]float64
}

// WireSpeller lays out each direction's network. Their weights have no values yet.
func WireSpeller(alphabet game.Alphabet) [2]SpellerNet {
	return [2]SpellerNet{wireDirection(alphabet, counts.Forward), wireDirection(alphabet, counts.Backward)}
}

// NewSpeller loads the speller from a checkpoint, for use with a list in the same alphabet. Unless cacheDir is
// empty, the list's counts are kept there for next time.
func NewSpeller(c *checkpoints.Checkpoint, list *words.List, cacheDir string) (*Speller, error) {
	if !c.Alphabet.Equal(list.Alphabet()) {
		return nil, errors.New("the checkpoint and the word list have different alphabets")
	}
	nets := WireSpeller(c.Alphabet)
	for _, net := range nets {
		if err := net.load(c.Weights); err != nil {
			return nil, err
		}
	}
	return AssembleSpeller(nets, list, tablecache.Dir(cacheDir)), nil
}

// AssembleSpeller makes the speller from its two directions' networks and the list whose counts they will read.
func AssembleSpeller(nets [2]SpellerNet, list *words.List, cache tablecache.Dir) *Speller {
	s := &Speller{Nets: nets}
	s.Indexes = sync.OnceValue(func() (both [2]*counts.Index) {
		parallel.For(len(both), 0, func(d int) { both[d] = counts.NewIndex(list, counts.Direction(d), cache) })
		return both
	})
	for i := range list.Len() {
		s.lengths[len(list.Word(i))]++
	}
	for n, count := range s.lengths {
		s.lengths[n] = math.Log((count + 0.5) / (float64(list.Len()) + 0.5*game.MaxWordLength))
	}
	return s
}

// Spelling is a word's log-probability among the unlisted words, as read in each direction. It includes the probability
// of the word's length.
type Spelling struct{ Forward, Backward float64 }

// LogChance returns the log of the mean of both directions' probabilities. Like each of them, that
// mean sums to one over the unlisted words.
func (s Spelling) LogChance() float64 {
	return max(s.Forward, s.Backward) + math.Log1p(math.Exp(-math.Abs(s.Forward-s.Backward))) - math.Ln2
}

// Score returns the [Spelling] of each word. Every word must have from 1 to [game.MaxWordLength] letters. Words of the
// same length share the work on a common beginning or ending, but no score depends on the other words.
func (s *Speller) Score(candidates [][]game.Letter) []Spelling {
	forward, backward := s.score(counts.Forward, candidates), s.score(counts.Backward, candidates)
	spellings := make([]Spelling, len(candidates))
	for i, word := range candidates {
		spellings[i] = Spelling{forward[i] + s.lengths[len(word)], backward[i] + s.lengths[len(word)]}
	}
	return spellings
}

// ScoreCandidates is [Speller.Score] for made-up candidates.
func (s *Speller) ScoreCandidates(candidates []*candidate.Word) []Spelling {
	letters := make([][]game.Letter, len(candidates))
	for i, c := range candidates {
		letters[i] = c.Letters
	}
	return s.Score(letters)
}

// treeLetters bounds the letters scored at once, so that a batch stays in the processor's cache.
const treeLetters = 1024

// readWord is a word in reading order, and where its score goes.
type readWord struct {
	letters []game.Letter
	score   *float64
}

// score returns each word's log-probability in one direction, given its length.
func (s *Speller) score(d counts.Direction, candidates [][]game.Letter) []float64 {
	scores, sorted := make([]float64, len(candidates)), make([]readWord, len(candidates))
	for i, word := range candidates {
		sorted[i] = readWord{d.Read(word, nil), &scores[i]}
	}
	slices.SortFunc(sorted, func(a, b readWord) int {
		return cmp.Or(cmp.Compare(len(a.letters), len(b.letters)), slices.Compare(a.letters, b.letters))
	})
	tree, _ := s.idle[d].Get().(*prefixTree)
	if tree == nil {
		tree = &prefixTree{net: s.Nets[d], Inference: NewInference(s.Nets[d].Network), walker: counts.NewWalker(s.Indexes()[d])}
	}
	defer s.idle[d].Put(tree)
	for len(sorted) > 0 {
		n, length := 1, len(sorted[0].letters)
		for n < len(sorted) && n < treeLetters/length && len(sorted[n].letters) == length {
			n++
		}
		tree.score(sorted[:n])
		sorted = sorted[n:]
	}
	return scores
}
