package ensemble

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

func TestAGivenLetterMayHideInBlanks(t *testing.T) {
	given := askEnglish(t, "b____a", "", game.Rules{Given: "ab"}, Call{})
	assert.Contains(t, texts(given.Words), "banana")
	for _, r := range given.Letters {
		assert.Less(t, r.Score, 0.9, "a shown letter counts only where it hides too")
	}
	assert.NotContains(t, texts(askEnglish(t, "b____a", "", game.Rules{}, Call{Words: MaxWords}).Words), "banana")
}

func TestANoteSaysWhenAGivenLetterWouldExplainTheBoard(t *testing.T) {
	assert.Contains(t, askEnglish(t, "el_p_a_t", "", game.Rules{}, Call{}).Note, `no known word fits; "elephant" would fit if the game shows e without`)
	assert.Contains(t, askEnglish(t, "pas__geway", "", game.Rules{}, Call{}).Note, `"passageway" would fit if the game shows a,s without`)
	given := askEnglish(t, "el_p_a_t", "", game.Rules{Given: "e"}, Call{})
	assert.Equal(t, "elephant", given.Solution)
	assert.Empty(t, given.Note)
}

func TestANoteNamesTheWordThatOneSlipWouldExplain(t *testing.T) {
	for _, c := range []struct {
		pattern, wrong string
		want           game.Note
	}{
		{"e_ep_ant", "l", game.Note{Code: "no_miss", Args: message.Args{"word": "elephant", "letter": "l"}}},
		{"stra_br_rry", "", game.Note{Code: "nothing_known", Args: message.Args{}}},
		{"_mbr_lal", "", game.Note{Code: "misplaced", Args: message.Args{"word": "umbrella", "letter": "a"}}},
		{"k_ng_ro_o", "", game.Note{Code: "blank_too_many", Args: message.Args{"word": "kangaroo"}}},
		{"cro_odle", "", game.Note{Code: "nothing_known", Args: message.Args{}}},
		{"butter_y", "", game.Note{Code: "blank_missing", Args: message.Args{"word": "butterfly"}}},
		{"big butter_y", "", game.Note{Code: "blank_missing", Args: message.Args{"word": "butterfly"}}},
	} {
		guess := askEnglish(t, c.pattern, c.wrong, game.Rules{}, Call{})
		assert.Zero(t, guess.Fits, c.pattern)
		last := guess.Notes[len(guess.Notes)-1]
		assert.Contains(t, guess.Note, last.Args["word"])
		last.Text = ""
		assert.Equal(t, c.want, last, c.pattern)
	}
}

func TestANoteSaysThatAnExclusionCannotApply(t *testing.T) {
	assert.Contains(t, askEnglish(t, "ne_ _or_", "", game.Rules{Exclude: []string{"york"}}, Call{}).Note, `the exclusion "york" fits no secret`)
	assert.Empty(t, askEnglish(t, "ne_ _or_", "", game.Rules{Exclude: []string{"New York", "old town"}}, Call{}).Note)
}

func TestPlayedOutLettersHaveTheirChancesOfWinning(t *testing.T) {
	// With two lives, e hits most often but leaves five words that differ in one letter.
	list, err := words.New(game.English(), strings.Fields("bike hike like mike pike lamb lump club"))
	require.NoError(t, err)
	solver, err := New(Options{List: list, Strategy: "ngram", Secret: SecretListed})
	require.NoError(t, err)
	board, err := game.NewBoardWith(game.English(), "____", "", 2, game.Rules{Exclude: []string{"club"}})
	require.NoError(t, err)
	guess, err := solver.Guess(board)
	require.NoError(t, err)
	assert.Equal(t, 7, guess.Fits)
	assert.Equal(t, "e is likelier to hit, but m wins more often when the game is played out: 57% against 43%", guess.Why)
	assert.InDelta(t, 3.0/7, scoreOf(guess.PlayedOut, guess.Letters[0].Letter), 1e-9)
	assert.Equal(t, guess.WinChance, scoreOf(guess.PlayedOut, guess.Letter))
}

func TestARuledOutSecretIsNeverOffered(t *testing.T) {
	for pattern, best := range map[string]string{"_pp_e": "apple", "ne_ _or_": "new york", "don'_": "don't"} {
		before := askEnglish(t, pattern, "", game.Rules{}, Call{}).Words
		require.Equal(t, best, before[0].Text)
		after := askEnglish(t, pattern, "", game.Rules{WrongWords: []string{best}}, Call{Words: 30}).Words
		assert.NotContains(t, texts(after), best)
		assert.Equal(t, before[1].Text, after[0].Text)
		// The best secret's chance is shared out in proportion. A shown chance is a little below the true one.
		assert.InEpsilon(t, before[1].Chance/(1-before[0].Chance), after[0].Chance, 0.1, pattern)
	}
}

func TestRulingOutEveryListedWord(t *testing.T) {
	solver, err := New(Options{Strategy: "ngram", Secret: SecretListed, List: newList(t, "abt", "bat")})
	require.NoError(t, err)
	guessWithout := func(pattern string, excluded ...string) (game.Guess, error) {
		board, err := game.NewBoardWith(solver.Alphabet(), pattern, "", game.DefaultLives, game.Rules{Exclude: excluded})
		require.NoError(t, err)
		return solver.Guess(board)
	}
	for pattern, listed := range map[string]string{"___": "bat", "___ ___": "bat bat"} {
		guess, err := guessWithout(pattern, listed)
		require.NoError(t, err)
		assert.Contains(t, guess.Note, "no listed word fits")
	}
	_, err = guessWithout("_at", "bat")
	assert.ErrorContains(t, err, "ruled out")
}

func TestAListKeepsItsPhrases(t *testing.T) {
	list, err := words.Read(strings.NewReader("red hen\nbig pig\nold owl\n"), "phrases", words.Options{Alphabet: game.English()})
	require.NoError(t, err)
	solver, err := New(Options{Strategy: "ngram", List: list, Secret: SecretListed})
	require.NoError(t, err)
	guess, err := solver.Hint("big ___", "")
	require.NoError(t, err)
	assert.NotContains(t, texts(guess.Words), "big pig", "it would show its i and g")

	guess, err = solver.Hint("old o__", "")
	require.NoError(t, err)
	assert.NotContains(t, texts(guess.Words), "old owl")

	guess, err = solver.Hint("re_ _e_", "")
	require.NoError(t, err)
	assert.Equal(t, []game.Candidate{{Text: "red hen", Chance: 1, Listed: true}}, guess.Words)
	assert.Equal(t, []game.Candidate{{Text: "hen", Chance: 1, Listed: true}}, guess.Parts[1].Words)
	assert.Equal(t, 1.0, guess.WinChance)

	guess, err = solver.Hint("___ ___", "")
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{"red hen", "big pig", "old owl"}, texts(guess.Words))
}

func TestTiesAreBrokenBySpellingAndNotByTheAlphabet(t *testing.T) {
	guess := ask(t, SecretListed, "bqt sat sand sang sack satin", "__t", "", game.DefaultLives)
	assert.Equal(t, []string{"sat", "bqt"}, texts(guess.Words))
}

func TestManyExclusionsLeaveTheNextLikeliest(t *testing.T) {
	var rules game.Rules
	last := 0.0
	for range 3 {
		guess := askEnglish(t, "ic_ _ream", "", rules, Call{Words: MaxWords})
		require.Len(t, guess.Words, MaxWords)
		rules.Exclude, last = append(rules.Exclude, texts(guess.Words)...), guess.Words[0].Chance
	}
	assert.Less(t, last, 0.1, "no word is likely after 200 better ones")
}
