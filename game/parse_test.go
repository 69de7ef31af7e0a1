package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func assertBoards(t *testing.T, boards map[string][]string) {
	for want, spellings := range boards {
		for _, spelling := range spellings {
			board, err := game.ParseBoard(game.English(), spelling, "", game.DefaultLives)
			if assert.NoError(t, err, spelling) {
				assert.Equal(t, want, board.Pattern(), spelling)
			}
		}
	}
}

func TestPastedBoards(t *testing.T) {
	assertBoards(t, map[string][]string{
		"_a__e": {
			`\_ a \_ \_ e`, `\_a\_\_e`, `\*a\*\*e`, "`_ a _ _ e`", "```\n_a__e\n```", "**`_a__e`**", "||_a__e||", `"_ a _ _ e"`,
			`['_', 'a', '_', '_', 'e']`, `["_","A","_","_","E"]`, `[ '_ ', 'a ', '_ ', '_ ', 'e ' ]`, `['_' 'a' '_' '_' 'e']`,
			`('_', 'a', '_', '_', 'e')`, `[None, 'a', None, '', 'e']`, `['*', 'a', '*', '*', 'e']`, "[_, a, _, _, e]", "[_ a _ _ e]", "_,a,_,_,e",
			"⬜ a ⬜ ⬜ e", "⬜\ufe0fa⬜\ufe0f⬜\ufe0fe", "□a□□e", "🟦 A 🟦 🟦 E", "﹏ A ﹏ ﹏ E", "▁a▁▁e", "•a••e", "#a##e", "# a # # e",
		},
		"_a_ __": {`['_', 'a', '_', ' ', '_', '_']`, "[_, a, _,  , _, _]", "`_ a _   _ _`", "⬜a⬜ ⬜⬜", "#a# ##"},
		"___'_":  {`['_', '_', '_', "'", '_']`, "###'#"},
		"__-__?": {"##-##?", "□□-□□?"},
		"__a__":  {"**a**"},
	})
}

func TestBoardsFromChatsAndPrograms(t *testing.T) {
	assertBoards(t, map[string][]string{
		"_pp_e": {
			"Word: _ p p _ e", "Current word: _pp_e", "**Word:** `_ p p _ e`", `"pattern": "_ p p _ e "`, "WORT: ? P P ? E",
			"_pp_e (5 letters)", "_ p p _ e, 5 letters",
		},
		"a_":           {":regional_indicator_a: :blue_square:", ":regional_indicator_a::white_large_square:", "🇦 🟦", "🅰️⬜", ":a: :question:", "Ⓐ _"},
		"ab _":         {"🇦\u200b🇧 🟦", ":regional_indicator_a: :b:   :black_circle:"},
		"_______":      {"7 letters", "(7 Letters)", "7-letter word", "7 букв"},
		"___ _____":    {"3, 5 letters", "___ _____ (3, 5 letters)"},
		"mission: ___": {"Mission: ___"},
		"am i a ___":   {"am i a ___"},
	})
	for typed, cause := range map[string]string{
		"Lives left _ p p _ e":                         `"lives" beside spaced-out`,
		"_ p p _ e   misses: xz":                       `"misses:" beside spaced-out`,
		"_a__ (5 letters)":                             "says that it has 5 letters, and has 4",
		":regional_indicator_a: :blue_square: :heart:": "the emoji :heart:",
		":thinking_face: _a_":                          "the emoji :thinking_face:",
	} {
		_, err := game.ParseBoard(game.English(), typed, "", game.DefaultLives)
		assert.ErrorContains(t, err, cause, typed)
	}
}

func TestWordLengths(t *testing.T) {
	assertBoards(t, map[string][]string{
		"_______":   {"7", " (7) "},
		"___ _____": {"3 5", "3,5", "(3, 5)"},
		"_ __ ___":  {"1,2,3", "1 2 3"},
		"__-__":     {"2-2"},
		"___'_":     {"3'1"},
	})
}

func TestPunctuationOfRealPhrasesStays(t *testing.T) {
	for _, pattern := range []string{
		"wh_?", "wh_??", "wh_? __?!", "¿___?", "______ 13", "____ & ____!", "____: ___, ___.", "_*_*_*_", "__/__", "#1 ___", "_#", "$5 ____",
		"100% ____", "_++", "_=__2", `"____"`, "'___'", "(___) ___", "___`_", "___’_", "__ — __", "_, _", "merry-go-round", "mother-in-law",
	} {
		assertBoards(t, map[string][]string{pattern: {pattern}})
	}
}

func TestHyphensAreBlanksInDoubt(t *testing.T) {
	assertBoards(t, map[string][]string{"c_t": {"c-t"}, "hang_an": {"hang-an"}, "co_pu_er": {"co-pu-er"}, "h_ngm_n": {"h-ngm-n"}})
}

func TestTypedBoardsThatAreRefused(t *testing.T) {
	for pattern, cause := range map[string]string{
		"<b>_a_</b>":    "'<'",
		"[b]_a_[/b]":    "']'",
		"|_|a|_|":       "'|'",
		"['_', 'ab']":   "'['",
		"_a_ 😀":         "'😀'",
		"⬜⬜⬛⬜":          "'⬛'",
		"_&nbsp;a":      `"&nbsp;"`,
		"_pp?e":         "? inside a word",
		"? p p _ e":     "? inside a word",
		"_pp#e":         "# inside a word",
		"0":             "from 1 to 64 letters, not 0",
		"3 99999999999": "not 99999999999",
	} {
		_, err := game.ParseBoard(game.English(), pattern, "", game.DefaultLives)
		assert.ErrorContains(t, err, cause, pattern)
	}
}

func TestTypedBoardsFollowTheAlphabet(t *testing.T) {
	for _, c := range []struct{ letters, typed, want string }{
		{turkish, "K _ P I", "k_pı"},
		{hebrew, "ש\u05b8\u05c1 _ _ ם", "ש__ם"},
		{thai, "_ \u0e49 \u0e33", "_\u0e49\u0e33"},
	} {
		board, err := game.ParseBoard(alphabet(t, c.letters), c.typed, "", game.DefaultLives)
		require.NoError(t, err)
		assert.Equal(t, c.want, board.Pattern())
	}
}

// Whatever a pasted board becomes, it is an exact board without markup.
func FuzzPastedBoards(f *testing.F) {
	for _, seed := range []string{`\_ a \_`, "**`_a_`**", `['_', " ", None]`, "[_, a, _]", "⬜ I ⬜", "a##-#", "(3,5)", "one-by-one", "<b>_a&lt;", "ţ_\u0e33ệ"} {
		f.Add(seed)
	}
	letters := alphabet(f, turkish+thai+"êț")
	f.Fuzz(func(t *testing.T, pattern string) {
		board, err := game.ParseBoard(letters, pattern, "", game.DefaultLives)
		if err != nil {
			return
		}
		require.NotContains(t, board.Pattern(), "<")
		again, err := game.NewBoard(letters, board.Pattern(), "", game.DefaultLives)
		require.NoError(t, err)
		require.Equal(t, board, again)
	})
}
