package ensemble

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

var defaultSolver = sync.OnceValues(func() (*Solver, error) { return New(Options{}) })

// askEnglish returns the default solver's guess.
func askEnglish(t *testing.T, pattern, wrong string, rules game.Rules, call Call) game.Guess {
	solver, err := defaultSolver()
	require.NoError(t, err)
	board, err := game.NewBoardWith(solver.Alphabet(), pattern, wrong, game.DefaultLives, rules)
	require.NoError(t, err)
	guess, err := solver.GuessContext(t.Context(), board, call)
	require.NoError(t, err)
	return guess
}

func texts(candidates []game.Candidate) (all []string) {
	for _, c := range candidates {
		all = append(all, c.Text)
	}
	return all
}

// withCall is a solver that gives every guess the same options.
type withCall struct {
	*Solver
	call Call
}

func (s withCall) Guess(board game.Board) (game.Guess, error) {
	return s.GuessContext(context.Background(), board, s.call)
}

// play plays secrets, and gives every guess the same options.
func play(t *testing.T, solver *Solver, call Call, secrets ...string) []simgames.Outcome {
	outcomes, err := simgames.Play(t.Context(), withCall{solver, call}, solver.Alphabet(), secrets, simgames.Options{})
	require.NoError(t, err)
	return outcomes
}

// winsEnglish returns how many secrets the default solver wins, and its misses in all.
func winsEnglish(t *testing.T, call Call, secrets ...string) (wins, misses int) {
	solver, err := defaultSolver()
	require.NoError(t, err)
	for _, o := range play(t, solver, call, secrets...) {
		if misses += o.Board.Wrong().Len(); o.Won {
			wins++
		}
	}
	return wins, misses
}

func TestUsageNamesWhatAReaderSees(t *testing.T) {
	for pattern, want := range map[string]string{
		"don'_":           "don't",
		"don’_":           "don’t",
		"t_e end":         "the end",
		"t_e":             "tie", // alone, it is what people pick
		"ne_ _or_":        "new york",
		"_ _o_e _ou":      "i love you",
		"sa_t & _e__e_":   "salt & pepper",
		"_i__ the _u__et": "kick the bucket",
		"_other-in-_a_":   "mother-in-law",
		"wa_rus's tus_":   "walrus's tusk",
	} {
		assert.Equal(t, want, askEnglish(t, pattern, "", game.Rules{}, Call{}).Words[0].Text)
	}
	secrets := []string{"new york", "good luck", "i love you", "wouldn't you know it", "harry potter"}
	wins, _ := winsEnglish(t, Call{}, secrets...)
	assert.Equal(t, len(secrets), wins)
}

func TestANewWordIsAsLikelyAsAnEverydayOne(t *testing.T) {
	for pattern, word := range map[string]string{"_o_id": "covid", "_r_x_t": "brexit", "s_a_c_at": "snapchat"} {
		likeliest := askEnglish(t, pattern, "", game.Rules{}, Call{Words: 3}).Words
		at := slices.IndexFunc(likeliest, func(c game.Candidate) bool { return c.Text == word })
		require.GreaterOrEqual(t, at, 0, word)
		assert.True(t, likeliest[at].Listed, word)
		assert.Greater(t, likeliest[at].Chance, likeliest[0].Chance/5, word)
	}
}

func TestOnlyWhatIsListedIsCalledSo(t *testing.T) {
	for _, c := range askEnglish(t, "don'_", "", game.Rules{}, Call{}).Words {
		assert.Equal(t, c.Text == "don't" || c.Text == "don's", c.Listed, c.Text)
	}
	best := askEnglish(t, "the zorblat_'s hat", "", game.Rules{}, Call{}).Words[0]
	assert.False(t, best.Listed, best.Text)
}

func TestEachUnsolvedWordHasItsOwnCandidates(t *testing.T) {
	guess := askEnglish(t, "happy _irth_ay to yo_", "", game.Rules{}, Call{Words: 3})
	require.Len(t, guess.Parts, 2)
	assert.Equal(t, []int{6, 18}, []int{guess.Parts[0].Start, guess.Parts[1].Start})
	assert.Equal(t, "yo_", guess.Parts[1].Pattern)
	assert.Len(t, guess.Parts[1].Words, 3)
	assert.Equal(t, "birthday", guess.Parts[0].Words[0].Text)
	assert.Equal(t, "happy birthday to you", guess.Solution)
	assert.Nil(t, askEnglish(t, "_irth_ay", "", game.Rules{}, Call{}).Parts)
}

func TestTheNumberOfWordsChangesNoMove(t *testing.T) {
	few, many := askEnglish(t, "___ ____e", "t", game.Rules{}, Call{Words: 1}), askEnglish(t, "___ ____e", "t", game.Rules{}, Call{Words: MaxWords})
	assert.Equal(t, few.Letters, many.Letters)
	assert.Equal(t, few.Letter, many.Letter)
	assert.Len(t, many.Words, MaxWords)
}

func TestPreferredWordsAreLikelyAndTheRestStay(t *testing.T) {
	animals, err := words.Read(strings.NewReader("fox\nyak\nlynx\njaguar\nokapi\nquokka\npolar bear\nzorblax\n"), "animals", words.Options{Alphabet: game.English()})
	require.NoError(t, err)
	call := Call{Prefer: animals}
	wins, misses := winsEnglish(t, call, "fox", "yak", "lynx", "jaguar", "okapi", "quokka", "polar bear", "zorblax")
	assert.Equal(t, 8, wins)
	assert.LessOrEqual(t, misses, 8)
	wins, _ = winsEnglish(t, call, "elephant", "giraffe", "penguin", "squirrel", "tortoise", "brown rabbit")
	assert.GreaterOrEqual(t, wins, 5)
	assert.Contains(t, askEnglish(t, "___", "", game.Rules{}, call).Assumes, "preferred")
	assert.NotContains(t, texts(askEnglish(t, "___", "", game.Rules{}, Call{}).Words), "yak", "the call's words are not remembered")
}

func TestATrickySetterIsExpected(t *testing.T) {
	hard := strings.Fields("jazz lynx crypt fizz buzz myth hymn foxy fluff pygmy fuzzy jiffy waltz nymph glyph gawky")
	plain, _ := winsEnglish(t, Call{}, hard...)
	tricky, _ := winsEnglish(t, Call{Secret: SecretTricky}, hard...)
	assert.Greater(t, tricky, plain+4)
}

func TestSlursCountForLettersButAreMasked(t *testing.T) {
	const pattern = "ni__er"
	masked := askEnglish(t, pattern, "", game.Rules{}, Call{})
	showing, err := New(Options{Strategy: "ngram", ShowOffensive: true})
	require.NoError(t, err)
	shown, err := showing.Hint(pattern, "")
	require.NoError(t, err)
	assert.Equal(t, shown.Letters, masked.Letters)
	at := slices.Index(texts(masked.Words), "n*****")
	require.GreaterOrEqual(t, at, 0)
	slur := shown.Words[at].Text
	assert.NotContains(t, slur, "*")

	almost := askEnglish(t, "the "+strings.ReplaceAll(slur, "n", "_"), "bdjl", game.Rules{}, Call{})
	assert.NotContains(t, fmt.Sprint(almost.Words, almost.Parts, almost.Solution), slur)
	assert.Equal(t, slur, ask(t, SecretListed, slur, pattern, "", 6).Words[0].Text, "a user's own list is left alone")
}

func TestHeldOutWordsDoNotLeakThroughUsage(t *testing.T) {
	solver, err := New(Options{Strategy: "ngram", HoldOut: true, Words: MaxWords})
	require.NoError(t, err)
	for _, secret := range heldOutSecrets(t, 100) {
		for _, pattern := range []string{secret, "a " + secret} {
			guess, err := solver.Hint(strings.ReplaceAll(pattern, secret[:1], "_"), "")
			require.NoError(t, err)
			for _, c := range guess.Words {
				require.False(t, c.Text == pattern && c.Listed, pattern)
			}
			require.NotContains(t, guess.Assumes, "English")
		}
	}
}

func TestNoOffensiveWordAppearsUnasked(t *testing.T) {
	assert.NotContains(t, texts(askEnglish(t, "_hit", "", game.Rules{}, Call{}).Words), "shit")
	assert.Equal(t, "n*****", ask(t, SecretAny, "bigger digger trigger nimble night", "n_gger", "", 6).Words[0].Text)

	// Each of these words is harmless alone.
	guess := askEnglish(t, "b__ty ca__", "", game.Rules{}, Call{Words: MaxWords})
	require.Contains(t, texts(guess.Words), "b**** c***")
	assert.NotContains(t, texts(guess.Parts[0].Words), "booty")
	assert.NotContains(t, texts(guess.Parts[1].Words), "call")
	assert.Contains(t, texts(guess.Parts[1].Words), "caff")

	own, err := words.New(game.English(), []string{"shit"})
	require.NoError(t, err)
	assert.Equal(t, "shit", askEnglish(t, "_hit", "", game.Rules{}, Call{Prefer: own}).Words[0].Text)
}
