package game_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func parse(t require.TestingT, pattern, wrong string) game.Board {
	board, err := game.ParseBoard(game.English(), pattern, wrong, game.DefaultLives)
	require.NoError(t, err)
	return board
}

func TestPatternSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"_pp_e":     {"_pp_e", "_ p p _ e ", "?PP?E", ".pp.e", "*pp*e", "-pp-e", "–pp–e", "_  p  p  _  e", "_\tp\tp\t_\te\n", "_pp_é"},
		"__-__":     {"__-__", "??-??", "_ _ - _ _", "..-.."},
		"wh_?":      {"wh_?", "w h _ ?"},
		"___ _r___": {"___ _r___", " ___   _r___", "___ / _r___", "_ _ _ / _ r _ _ _", "_ _ _/_ r _ _ _", "_ _ _   _ r _ _ _", "… .r…"},
		"_ ___":     {"_ ___", "_  _ _ _"},
		"_ _":       {"_   _", "_ / _"},
		"__":        {"_ _"},
		"___/__":    {"___/__"},
		"_2_2":      {"_2_2", "* 2 * 2"},
		"___'_.":    {"???'?."},
		"__ss_":     {"_ _ ß _"},
	} {
		for _, spelling := range spellings {
			assert.Equal(t, want, parse(t, spelling, "").Pattern(), "%q", spelling)
		}
	}
}

func TestWrongSpellings(t *testing.T) {
	for _, wrong := range []string{"xz", "X, Z", "xzx", " z;x "} {
		board := parse(t, "_pp_e", wrong)
		assert.Equal(t, game.SetOf([]game.Letter{23, 25}), board.Wrong(), wrong)
		assert.Equal(t, 4, board.LivesLeft())
	}
}

func TestNewBoardIsExact(t *testing.T) {
	board, err := game.NewBoard(game.English(), "_ ?B_", "", 1)
	require.NoError(t, err)
	assert.Equal(t, []game.Pattern{{game.Blank}, {1, game.Blank}}, board.Words())
	assert.Equal(t, "a ?be", board.Fill([][]game.Letter{{0}, {1, 4}}))
}

func TestBadBoards(t *testing.T) {
	for _, c := range []struct {
		pattern, wrong string
		lives          int
		cause          string
	}{
		{"_pp_e", "xP", 6, `'p' is both revealed and wrong`},
		{"_ж_", "", 6, `'ж' in the pattern is not in the alphabet`},
		{"___", "ä", 6, `wrong letter 'ä' is not in the alphabet`},
		{"___", "a-c", 6, `'-', which is not a letter`},
		{"", "", 6, "pattern is empty"},
		{"4+2", "", 6, "no letter"},
		{"_\x1b[2J", "", 6, `control character '\x1b'`},
		{"_\xff", "", 6, "UTF-8"},
		{strings.Repeat("_", 65), "", 6, "word of 65 letters"},
		{strings.Repeat("___-", 64) + "_", "", 6, "257 characters"},
		{strings.Repeat("_", 1<<20), "", 6, "the limit is 256"},
		{"___", "", 0, "lives must be from 1 to 64"},
		{"___", "", 65, "lives must be from 1 to 64"},
	} {
		_, err := game.NewBoard(game.English(), c.pattern, c.wrong, c.lives)
		assert.ErrorContains(t, err, c.cause)
		_, err = game.ParseBoard(game.English(), c.pattern, c.wrong, c.lives)
		assert.ErrorContains(t, err, c.cause)
	}
	_, err := game.ParseBoard(game.English(), "a—le", "", 6)
	assert.ErrorContains(t, err, "long dash")
	_, err = game.NewBoard(game.Alphabet{}, "_", "", 6)
	assert.ErrorContains(t, err, "no letters")
}

func TestLargestBoard(t *testing.T) {
	spaced := strings.Repeat("_ ", game.MaxWordLength) + strings.Repeat("  _ _ _ ", 48)
	assert.Len(t, parse(t, spaced, "").Pattern(), game.MaxPhraseLength)
}

func TestOver(t *testing.T) {
	assert.NoError(t, parse(t, "_pp_e", "bcdfg").Over())
	assert.ErrorIs(t, parse(t, "_pp_e", "bcdfgh").Over(), game.ErrLost)
	assert.ErrorIs(t, parse(t, "apple", "").Over(), game.ErrSolved)
	exhausted, err := game.NewBoard(alphabet(t, "ab"), "a_", "b", 6)
	require.NoError(t, err)
	assert.ErrorContains(t, exhausted.Over(), "every letter")
}

func TestAfterRefusesBadAnswers(t *testing.T) {
	board := parse(t, "_p-_", "x")
	for _, positions := range [][]int{{-1}, {1}, {2}, {4}, {0, 1}} {
		_, err := board.After(0, positions)
		assert.ErrorContains(t, err, "is not a blank", positions)
	}
	for _, letter := range []game.Letter{15, 23, 26, game.Blank} {
		_, err := board.After(letter, nil)
		assert.ErrorContains(t, err, "cannot be guessed", letter)
	}
	assert.Equal(t, parse(t, "_p-_", "x"), board)
}

func FuzzParseBoard(f *testing.F) {
	for _, seed := range []string{"_pp_e", "? P ?  ? / ß", "-pp-e", "wh_?", "…e\u0301", "ё_\xff", "a—b"} {
		f.Add(seed, "X, z")
	}
	letters := alphabet(f, widest)
	f.Fuzz(func(t *testing.T, pattern, wrong string) {
		board, err := game.ParseBoard(letters, pattern, wrong, game.DefaultLives)
		if err != nil {
			return
		}
		require.NotEmpty(t, board.Words())
		for _, word := range board.Words() {
			require.LessOrEqual(t, len(word), game.MaxWordLength)
			require.Zero(t, game.SetOf(word)&(board.Wrong()|board.Open()))
		}
		again, err := game.NewBoard(letters, board.Pattern(), wrong, game.DefaultLives)
		require.NoError(t, err)
		require.Equal(t, board, again)
	})
}

func BenchmarkNewBoard(b *testing.B) {
	letters := game.English()
	for b.Loop() {
		if _, err := game.NewBoard(letters, "_i__t_o_se", "an", game.DefaultLives); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkWords(b *testing.B) {
	board := parse(b, "_i__t_o_se", "an")
	for b.Loop() {
		board.Words()
	}
}
