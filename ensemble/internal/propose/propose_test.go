package propose

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/words"
)

// The tiny list's words and their weights. Its phrases add "ab" and "cd".
const tinyList = "word,count\nabc,5\nabd,2\nbad,1\ncab,7\ndab,1\nba,3\nab cd,2\n"

func read(t *testing.T, text string) *words.List {
	alphabet, err := game.NewAlphabet("abcd")
	require.NoError(t, err)
	list, err := words.Read(strings.NewReader(text), "list.csv", words.Options{Alphabet: alphabet})
	require.NoError(t, err)
	return list
}

// believe returns the belief about a board under a kind of secret and some added sources.
func believe(t *testing.T, list *words.List, board game.Board, size int, kind prior.Kind, added ...prior.Weighted) (*Belief, error) {
	lang, err := language.Of(list)
	require.NoError(t, err)
	return New(lang, "").Propose(board, prior.NewResolver(lang).Resolve(kind, added...), size)
}

// shareOf returns a word's share of a list's weight.
func shareOf(list *words.List, word string) (share float64) {
	total := 0.0
	for i := range list.Len() {
		total += list.Weight(i)
		if list.Alphabet().Spell(list.Word(i)) == word {
			share = list.Weight(i)
		}
	}
	return share / total
}

// fillings returns every text that puts open letters in a pattern's blanks.
func fillings(board game.Board, pattern string) (all []string) {
	if !strings.Contains(pattern, "_") {
		return []string{pattern}
	}
	for l := range board.Open().Letters() {
		all = append(all, fillings(board, strings.Replace(pattern, "_", string(board.Alphabet().Rune(l)), 1))...)
	}
	return all
}

// bruteForce returns the chance of every secret, straight from the definition of the prior.
func bruteForce(list, preferred *words.List, board game.Board, kind prior.Kind, factor func(word string) float64) map[string]float64 {
	spelling := kneserney.New(list, "")
	wordPrior := func(word string) (weight float64) {
		switch share := shareOf(list, word); {
		case share > 0 && kind != prior.Unlisted:
			weight = 0.8 * share
		case share == 0 && kind != prior.Listed:
			weight = 0.2 * math.Exp(spelling.Score(lexicon.Symbols(list.Alphabet(), word))) * factor(word)
		}
		if preferred != nil {
			weight += 1.5 * shareOf(preferred, word)
		}
		return weight
	}
	chances, total := map[string]float64{}, 0.0
	for _, secret := range fillings(board, board.Pattern()) {
		weight := 1.0
		for word := range strings.FieldsSeq(secret) {
			weight *= wordPrior(word)
		}
		if secret == "ab cd" && kind != prior.Unlisted {
			weight += 0.8
		}
		if weight > 0 && !slices.Contains(board.Excluded(), secret) {
			chances[secret], total = weight, total+weight
		}
	}
	for secret := range chances {
		chances[secret] /= total
	}
	return chances
}

func one(string) float64 { return 1 }

// assertBelief compares secrets, letters and entropy. Tolerance is for the letters, which a phrase samples.
func assertBelief(t *testing.T, want map[string]float64, b *Belief, tolerance float64) {
	t.Helper()
	const shown = 10
	best := b.Likeliest(shown)
	require.Len(t, best, min(shown, len(want)))
	assert.InEpsilon(t, slices.Max(slices.Collect(maps.Values(want))), b.TopChance(), 1e-3)
	for _, c := range best {
		assert.InEpsilon(t, want[c.Text], c.Chance, 1e-3, c.Text)
	}
	for _, letter := range b.Letters {
		r, chance := string(b.Board.Alphabet().Rune(letter.Letter)), 0.0
		for secret, p := range want {
			if strings.Count(secret, r) > strings.Count(b.Board.Pattern(), r) {
				chance += p
			}
		}
		assert.InDelta(t, chance, letter.Score, tolerance, r)
	}
	entropy := 0.0
	for _, p := range want {
		entropy -= p * math.Log(p)
	}
	assert.InDelta(t, entropy, b.Entropy, 5*tolerance)
}

func TestBeliefsMatchBruteForce(t *testing.T) {
	list, preferred := read(t, tinyList), read(t, "cad\nabd\n")
	for name, c := range map[string]struct {
		pattern, wrong string
		kind           prior.Kind
		rules          game.Rules
		prefer         bool
	}{
		"a word":                   {pattern: "___"},
		"a listed word":            {pattern: "___", kind: prior.Listed},
		"an unlisted word":         {pattern: "_a_", kind: prior.Unlisted},
		"a miss":                   {pattern: "___", wrong: "c"},
		"a given letter":           {pattern: "a__", rules: game.Rules{Given: "a"}},
		"excluded words":           {pattern: "___", rules: game.Rules{Exclude: []string{"cab", "ccc"}}},
		"preferred words":          {pattern: "___", prefer: true},
		"a phrase":                 {pattern: "___ __"},
		"a phrase of listed words": {pattern: "___ __", kind: prior.Listed},
		"a listed phrase":          {pattern: "__ __"},
		"an unlisted phrase":       {pattern: "_a_ __", kind: prior.Unlisted},
		"an excluded phrase":       {pattern: "__ __", rules: game.Rules{Exclude: []string{"ab cd", "ba ba"}}},
	} {
		t.Run(name, func(t *testing.T) {
			board, err := game.NewBoardWith(list.Alphabet(), c.pattern, c.wrong, game.DefaultLives, c.rules)
			require.NoError(t, err)
			var added []prior.Weighted
			var prefer *words.List
			if c.prefer {
				added, prefer = prior.Preferred(preferred), preferred
			}
			b, err := believe(t, list, board, 100, c.kind, added...)
			require.NoError(t, err)
			tolerance := 2 * doubt
			if b.IsPhrase() && !b.Exact {
				tolerance = 0.02
			}
			assertBelief(t, bruteForce(list, prefer, board, c.kind, one), b, tolerance)
		})
	}
}

func TestAJudgesFactorsAreHandedOn(t *testing.T) {
	list := read(t, tinyList)
	factor := func(word string) float64 { return float64(1 + 9*strings.Count(word, "d")) }
	for _, pattern := range []string{"___", "ca_ __"} {
		board, err := game.NewBoard(list.Alphabet(), pattern, "", game.DefaultLives)
		require.NoError(t, err)
		b, err := believe(t, list, board, 100, prior.Any)
		require.NoError(t, err)
		changed, err := b.Rescore(func(madeUp candidate.Set) (factors []float64, _ error) {
			for _, w := range madeUp {
				factors = append(factors, factor(list.Alphabet().Spell(w.Letters)))
			}
			return factors, nil
		})
		require.NoError(t, err)
		require.True(t, changed)
		assertBelief(t, bruteForce(list, nil, board, prior.Any, factor), b, 2*doubt)
	}
}

func TestCandidatesRunOutOnlyWhenNoneIsLeft(t *testing.T) {
	list := read(t, tinyList)
	for _, pattern := range []string{"____", "___ _"} {
		board, err := game.NewBoard(list.Alphabet(), pattern, "", game.DefaultLives)
		require.NoError(t, err)
		all := fillings(board, pattern)
		for _, last := range []int{0, 100, len(all) - 1} {
			allBut, err := board.Exclude(slices.Delete(slices.Clone(all), last, last+1)...)
			require.NoError(t, err)
			b, err := believe(t, list, allBut, 26, prior.Listed)
			require.NoError(t, err)
			assert.Equal(t, all[last], b.Likeliest(1)[0].Text)
		}
		board, err = board.Exclude(all...)
		require.NoError(t, err)
		_, err = believe(t, list, board, 26, prior.Any)
		assert.ErrorIs(t, err, game.ErrNothingFits)
	}
}
