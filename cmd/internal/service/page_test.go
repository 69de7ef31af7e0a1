package service

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/host"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/language/languages"
)

func TestThePagePastesPreferredWords(t *testing.T) {
	var call ensemble.Call
	s := New(fakeConfig(fakeSolver{before: func(_ context.Context, _ game.Board, c ensemble.Call) { call = c }}))
	v := ask[View](t, s, "page/board", `{"board": "? ? ?", "lang": "de", "prefer": "Bär, Otter, Fuchs", "top": 6}`)
	assert.Equal(t, "de", v.Lang)
	assert.Len(t, v.Answer.Letters, 6)
	require.NotNil(t, call.Prefer)
	assert.Equal(t, "bär", call.Prefer.Alphabet().Spell(call.Prefer.Word(0)))
	assert.Equal(t, "prefer", refusal(t, s, "page/board", `{"board": "___", "prefer": "123"}`).Field)

	picked := ask[TokenResult](t, s, "page/pick", `{"prefer": "otter"}`)
	assert.Equal(t, puzzle{"", "otter", ""}.token(), picked.Token)
}

func TestWatchTellsTheWordFromItsKind(t *testing.T) {
	var call ensemble.Call
	s := New(fakeConfig(fakeSolver{before: func(_ context.Context, _ game.Board, c ensemble.Call) { call = c }}))
	v := ask[View](t, s, "page/watch", `{"word": "Banana", "secret": "tricky", "moves": ["b", "brenda", "n"]}`)
	assert.Equal(t, ensemble.SecretTricky, call.Secret)
	assert.Equal(t, "b_n_n_", v.Pattern)
	assert.Equal(t, 5, v.LivesLeft)
	assert.Equal(t, "a", v.Answer.Letter)
}

func TestAPersonGuesses(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	token := ask[TokenResult](t, s, "page/challenge", `{"word": "Bär", "lang": "de"}`).Token
	body := func(rest string) string { return `{"token": "` + token + `", ` + rest + `}` }

	v := ask[View](t, s, "page/guess", body(`"moves": ["Ä", "x", "x", "+"], "lang": "ru"`))
	assert.Equal(t, "bä_", v.Pattern)
	assert.Equal(t, "de", v.Lang)
	assert.Equal(t, []host.Outcome{host.Repeat, host.Revealed}, []host.Outcome{v.Moves[2].Outcome, v.Moves[3].Outcome})
	assert.Empty(t, v.Secret+v.Spelling)

	assert.True(t, ask[View](t, s, "page/guess", body(`"moves": ["bär"]`)).Solved)
	assert.Equal(t, "Bär", ask[View](t, s, "page/guess", body(`"moves": ["x"], "lives": 1`)).Spelling)

	turns := ask[host.Review](t, s, "page/review", body(`"moves": ["r", "r", "bär"]`)).Turns
	require.Len(t, turns, 2)
	assert.Equal(t, "r", turns[0].Yours.Guess)
	assert.Equal(t, "a", turns[0].Solver.Guess)
}

func TestAClassListIsReadAsTeachersPasteIt(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	for _, text := range []string{
		"otter: It swims, \"fast\": <b>\nRed fox\n", "otter\tIt swims, \"fast\": <b>\r\n\r\nRed fox\t\r\n", "Red fox\notter - It swims, \"fast\": <b>",
		"word,clue\notter,\"It swims, \"\"fast\"\": <b>\"\nRed fox,", "Word\tClue\nRed fox\t\notter\tIt swims, \"fast\": <b>",
	} {
		clues := map[string]string{}
		list := ask[ClassResult](t, s, "page/class", fmt.Sprintf(`{"text": %q}`, text)).Token
		for _, token := range ask[ListResult](t, s, "page/list", `{"token": "`+list+`"}`).Tokens {
			p, err := readToken(token)
			require.NoError(t, err)
			clues[p.secret] = ask[ClueResult](t, s, "page/clue", `{"token": "`+token+`"}`).Clue
		}
		assert.Equal(t, map[string]string{"otter": `It swims, "fast": <b>`, "Red fox": ""}, clues, text)
	}
	assert.Len(t, ask[ClassResult](t, s, "page/class", `{"text": "cat, dog, fox"}`).Words, 3)
	skipped := ask[ClassResult](t, s, "page/class", `{"text": "cat\nr2d2"}`).Notes
	require.Len(t, skipped, 1)
	assert.EqualValues(t, "skipped_symbols", skipped[0].Code)
	assert.Equal(t, "r2d2", skipped[0].Args["text"])
	assert.Equal(t, "text", refusal(t, s, "page/class", `{"text": "123"}`).Field)
	assert.Len(t, ask[ClassResult](t, s, "page/class", `{"text": "bat: it flies\nbat: it hits\nwere: we were\nwe're: we are"}`).Words, 4)
	unclear := refusal(t, s, "page/class", `{"text": "Pets: cat, dog, hen"}`)
	assert.EqualValues(t, "list_category_or_word", unclear.Code)
	assert.Equal(t, "1", unclear.Args["line"])
}

func TestPickFollowsItsSeed(t *testing.T) {
	s := realService(t)
	seen := map[string]bool{}
	for _, seed := range "123456" {
		request := `{"difficulty": "easy", "seed": ` + string(seed) + `}`
		token := ask[TokenResult](t, s, "page/pick", request).Token
		assert.Equal(t, token, ask[TokenResult](t, s, "page/pick", request).Token)
		seen[token] = true
	}
	assert.Greater(t, len(seen), 1)
	assert.Equal(t, "difficulty", refusal(t, s, "page/pick", `{"difficulty": "cruel"}`).Field)
}

func TestTokens(t *testing.T) {
	const shared = "zK6wNvULdxRdBMyOdvLWfhJ4DYjnOoCJZdAcY3hqi2w9gc-Fmcm6PEta0cUZtQKFeS0" // links that people keep must go on working
	want := puzzle{"en", "note: a phrase that is longer than one hash", ""}
	assert.Equal(t, shared, want.token())
	got, err := readToken(shared)
	require.NoError(t, err)
	assert.Equal(t, want, got)

	decoded, err := base64.RawURLEncoding.DecodeString(shared)
	require.NoError(t, err)
	assert.NotContains(t, string(decoded), "phrase")
	for n := range len(shared) {
		_, err := readToken(shared[:n])
		assert.ErrorIs(t, err, errDamagedToken, n)
	}
}

func TestThePageIsNotDealtAWordAgainWhileOthersAreLeft(t *testing.T) {
	s := New(fakeConfig(fakeSolver{}))
	var dealt []string
	for range 4 {
		request, err := json.Marshal(map[string]any{"prefer": "word,clue\nBär,growls\nfox,\nowl,hoots", "seed": 1, "dealt": dealt})
		require.NoError(t, err)
		dealt = append(dealt, ask[TokenResult](t, s, "page/pick", string(request)).Token)
	}
	assert.ElementsMatch(t, []string{puzzle{"", "Bär", "growls"}.token(), puzzle{"", "fox", ""}.token(), puzzle{"", "owl", "hoots"}.token()}, dealt[:3])
	assert.Equal(t, dealt[0], dealt[3])
}

func TestTheReviewKnowsTheClueFromTheMoveAtWhichItWasShown(t *testing.T) {
	clues := map[string]string{}
	s := New(fakeConfig(fakeSolver{before: func(_ context.Context, b game.Board, c ensemble.Call) {
		if _, seen := clues[b.Pattern()]; !seen {
			clues[b.Pattern()] = c.Clue
		}
	}}))
	token := puzzle{"", "fed", "Given food"}.token()
	ask[host.Review](t, s, "page/review", `{"token": "`+token+`", "moves": ["f", "e", "d"], "clue_after": 1}`)
	assert.Equal(t, []string{"", "Given food", "Given food"}, []string{clues["___"], clues["f__"], clues["fe_"]})
}

func TestAListsTokenStaysReadableAndACutIsNoticed(t *testing.T) {
	const shared = "cpmSzmDYPyOAAXq5Q5Px1m4PsKUYqfs6Nv3ZXISi-ay2FbN-vgZYCBs91aj5" // links that people keep must go on working
	got, err := readListToken(shared)
	require.NoError(t, err)
	assert.ElementsMatch(t, []puzzle{{"de", "Bär", "Er brummt: laut"}, {"de", "roter Fuchs", ""}}, got)
	for n := range len(shared) {
		_, err := readListToken(shared[:n])
		assert.ErrorIs(t, err, errDamagedToken, n)
	}

	s := New(fakeConfig(fakeSolver{}))
	cut := fmt.Sprintf(`{"tokens": [%q, %q]}`, got[0].token(), got[1].token()[:9])
	assert.EqualValues(t, "damaged_link", refusal(t, s, "page/list", cut).Code)
}

func TestAListsTokenThatThePageCannotHaveMadeIsRefused(t *testing.T) {
	tooMany := slices.Repeat([]puzzle{{secret: "cat"}}, maxClassWords+1)
	tooLong := []puzzle{{secret: "cat", clue: strings.Repeat("x", 2*MaxRequestBytes)}}
	for _, puzzles := range [][]puzzle{tooMany, tooLong} {
		_, err := readListToken(listToken("en", puzzles))
		assert.ErrorIs(t, err, errDamagedToken)
	}
	_, err := readListToken(listToken("en", tooMany[1:]))
	assert.NoError(t, err)
}

func TestThirtyWordsWithCluesFitOneMessageOfAChat(t *testing.T) {
	const chatLimit, roomForTheAddress, listSize = 2000, 100, 30
	for _, code := range languages.Codes() {
		list, err := folders.Load(code)
		require.NoError(t, err)
		lang, err := language.Of(list)
		require.NoError(t, err)
		deck, err := lang.Deck("")
		require.NoError(t, err)
		var puzzles []puzzle
		for i := range listSize {
			entry := deck[i*len(deck)/listSize]
			puzzles = append(puzzles, puzzle{code, entry.Text, entry.Clue})
		}
		assert.Less(t, len(listToken(code, puzzles)), chatLimit-roomForTheAddress, code)
	}
}

func TestOneTextIsReadAsACategoryOrAClue(t *testing.T) {
	var call ensemble.Call
	s := New(fakeConfig(fakeSolver{before: func(_ context.Context, _ game.Board, c ensemble.Call) { call = c }}))
	long := strings.Repeat("x", ensemble.MaxCategoryLength+1)
	for text, want := range map[string][2]string{"Indian cities": {"Indian cities", ""}, "It has stripes": {"", "It has stripes"}, long: {"", long}} {
		ask[View](t, s, "page/board", fmt.Sprintf(`{"board": "___", "told": %q}`, text))
		assert.Equal(t, want, [2]string{call.Category, call.Clue})
	}
	tooLong := fmt.Sprintf(`{"board": "___", "told": %q}`, strings.Repeat("x", ensemble.MaxClueLength+1))
	assert.EqualValues(t, "clue_too_long", refusal(t, s, "page/board", tooLong).Code)
}

func TestInfoSaysHowEachLanguagePlaysALetterThatItLacks(t *testing.T) {
	folds := map[string]Folds{}
	for _, l := range builtinLanguages() {
		folds[l.Code] = l.Folds
	}
	assert.Equal(t, []string{"e", "oe", "ss", "", "е"}, []string{folds["fr"]["é"], folds["fr"]["œ"], folds["de"]["ß"], folds["de"]["ä"], folds["ru"]["ё"]})
}
