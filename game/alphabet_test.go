package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

const (
	english = "abcdefghijklmnopqrstuvwxyz"
	german  = english + "äöüß"
	russian = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	greek   = "αβγδεζηθικλμνξοπρστυφχψω"
	widest  = german + russian + "é" // 64 letters

	turkish    = english + "çğıöşü"
	romanian   = english + "ăâîșț"
	vietnamese = "aăâbcdđeêghiklmnoôơpqrstuưvxy"
	thai       = "น\u0e32\u0e33\u0e49"
	hebrew     = "א-ת"
)

func alphabet(t require.TestingT, letters string) game.Alphabet {
	a, err := game.NewAlphabet(letters)
	require.NoError(t, err)
	return a
}

func TestNewAlphabet(t *testing.T) {
	assert.Equal(t, "abäσ", alphabet(t, "ςBaΣbA\u0308").String())
	assert.True(t, alphabet(t, english).Equal(game.English()))
	assert.Equal(t, game.MaxLetters, alphabet(t, widest).All().Len())
	for letters, cause := range map[string]string{"": "no letters", "a-": `'-' is not one`, "z-a": "backwards", "a-я": "too long", widest + "ñ": "65 letters"} {
		_, err := game.NewAlphabet(letters)
		assert.ErrorContains(t, err, cause)
	}
}

func TestAlphabetRanges(t *testing.T) {
	for ranges, want := range map[string]string{
		"a-z": english, "A-Z": english, "a–m, n-z": english, "a-z äöüß": german, "а-яё": russian, "Α-Ω": greek, "α-ω": greek,
		"A-ZÇĞİÖŞÜ": turkish,
	} {
		assert.Equal(t, alphabet(t, want), alphabet(t, ranges), ranges)
	}
}

// A checkpoint stores its alphabet as text, and has a row of weights for each letter.
func TestAlphabetKeepsEveryLetterThatItIsGiven(t *testing.T) {
	for _, letters := range []string{"aşţșț", "\u05b4\u05b8\u05c1לש", "น\u0e32\u0e49\u0e4d", "น\u0e32\u0e33", "eêặệ", "aiı"} {
		assert.Equal(t, letters, alphabet(t, letters).String())
	}
}

func TestWrongLettersTakeTheAlphabetsForm(t *testing.T) {
	for _, c := range []struct{ letters, wrong, want string }{
		{turkish, "I", "ı"},
		{turkish, "İ", "i"},
		{english, "I", "i"},
		{romanian, "ţ Ş", "șț"},
		{thai, "\u0e33", "\u0e33"},
		{hebrew, "ש\u05b8\u05c1", "ש"},
	} {
		a := alphabet(t, c.letters)
		board, err := game.ParseBoard(a, "___", c.wrong, game.DefaultLives)
		require.NoError(t, err)
		assert.Equal(t, c.want, a.SpellSet(board.Wrong()))
	}
}

func TestLetterInvertsRune(t *testing.T) {
	a := alphabet(t, widest)
	for l := range a.All().Letters() {
		got, ok := a.Letter(a.Rune(l))
		assert.True(t, ok)
		assert.Equal(t, l, got)
	}
	for _, r := range "_A{ñ" {
		_, ok := a.Letter(r)
		assert.False(t, ok, string(r))
	}
}

func TestLetterSetIgnoresBlanks(t *testing.T) {
	set := game.SetOf([]game.Letter{63, game.Blank, 2, 63})
	assert.Equal(t, []game.Letter{2, 63}, slices.Collect(set.Letters()))
	assert.False(t, set.Has(game.Blank))
}

func TestFold(t *testing.T) {
	for _, c := range []struct{ letters, text, want string }{
		{english, "Café cafe\u0301", "cafe cafe"},
		{english, "Straße Œuvre Łódź İzmir", "strasse oeuvre lodz izmir"},
		{english, "ﬁsh Ａb x™", "fish ab x™"},
		{english, "hy\u00adphen\u200b\tb\u00a0c", "hyphen b c"},
		{english, "Ёж", "ёж"},
		{german, "GRÖẞE Tu\u0308r nǚ", "größe tür nü"},
		{russian, "ЧАИ\u0306 за\u0301мок", "чай замок"},
		{greek, "ΛΟΓΟΣ λόγος", "λογοσ λογοσ"},
		{turkish, "KAPI İNCİR I\u0307p i\u0307p", "kapı incir ip ip"},
		{english + "áéíıñøå", "India", "india"},
		{romanian, "ţară Şase", "țară șase"},
		{english + "ăşţ", "țară șase", "ţară şase"},
		{english + "ţț", "ţț", "ţț"},
		{vietnamese, "việt mặt ĐƯỜNG ấm", "viêt măt đương âm"},
		{english, "việt mặt", "viet mat"},
		{thai, "น\u0e49\u0e33 น\u0e49\u0e4d\u0e32", "น\u0e49\u0e33 น\u0e49\u0e33"},
		{"น\u0e32\u0e49\u0e4d", "น\u0e49\u0e33", "น\u0e49\u0e4d\u0e32"},
		{"ນ\u0eb2\u0eb3", "ນ\u0eb3", "ນ\u0eb3"},
		{hebrew, "ש\u05b8\u05c1לו\u05b9ם \ufb2a", "שלום ש"},
		{hebrew + "\u05b8", "ש\u05b8\u05c1", "ש\u05b8"},
	} {
		assert.Equal(t, c.want, alphabet(t, c.letters).Fold(c.text))
	}
	assert.Equal(t, "café ß", game.Alphabet{}.Fold("CAFE\u0301 ß"))
}

func TestRankKeepsAlphabetOrderOnTies(t *testing.T) {
	open := game.SetOf([]game.Letter{0, 2, 3})
	assert.Equal(t, []game.Ranked{{Letter: 3, Score: 2}, {Letter: 0, Score: 1}, {Letter: 2, Score: 1}}, game.Rank([]float64{1, 9, 1, 2}, open))
}
