package ensemble

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

func after(t *testing.T, earlier, pattern string) game.Guess {
	return askEnglish(t, pattern, "", game.Rules{}, Call{Earlier: strings.Split(earlier, ",")})
}

const birds = "sparrow,heron,eagle,blackbird,puffin,wren"

func TestWhatIsLearntFromEarlierSecrets(t *testing.T) {
	for earlier, want := range map[string]string{
		birds:                             "The last 6 secrets look like birds",
		"France,Peru,Kenya,Laos," + birds: "The last 6 secrets look like birds",
		birds + ",France,Peru,Kenya,Laos": "The last 4 secrets look like countries",
		"harrypotter,hermionegranger,hagrid,voldemort":  "The last 4 secrets look like Harry Potter",
		"jinx,quiz,fuzzy,lymph,zigzag,vex,buzzword":     "The last 7 secrets look picked for their rare letters",
		"tumefy,inanition,corrigendum,sialoid,anserine": "The last 5 secrets are mostly rare words",
		"table,river,justice,table,justice,river":       "This setter repeats secrets: the chance of an earlier one is about 84%",
		"table,river,justice,morning":                   "The earlier secrets show no pattern yet",
		"heron":                                         "The earlier secrets show no pattern yet",
	} {
		assert.Equal(t, want, after(t, earlier, "_____").Learnt.Text)
	}
	assert.Zero(t, askEnglish(t, "_____", "", game.Rules{}, Call{Earlier: []string{}}).Learnt)
}

func TestAThemeLeadsAndOtherWordsStayPossible(t *testing.T) {
	assert.Equal(t, "finch", after(t, birds, "_inch").Words[0].Text)
	assert.NotEqual(t, "finch", after(t, "table", "_inch").Words[0].Text)
	assert.Equal(t, "hammer", after(t, birds, "hamm_r").Words[0].Text)
	assert.Equal(t, "ronweasley", after(t, "harrypotter,hermionegranger,dracomalfoy,severussnape", "r___e___e_").Words[0].Text)
}

func TestASecretComesAgainOnlyFromASetterWhoRepeats(t *testing.T) {
	chance := func(earlier string) float64 {
		words := after(t, earlier, "_atch").Words
		return words[slices.Index(texts(words), "watch")].Chance
	}
	never, usual, often := chance("table,watch,justice"), chance("table,river,justice"), chance("table,watch,table,justice,justice")
	assert.Less(t, never, usual-0.1)
	assert.Greater(t, often, 0.9)
}

func TestWhatIsToldBeatsWhatIsLearnt(t *testing.T) {
	ask := func(call Call) game.Guess { return askEnglish(t, "_____", "", game.Rules{}, call) }
	told := ask(Call{Category: "fruit", Earlier: strings.Split(birds, ",")})
	assert.Equal(t, texts(ask(Call{Category: "fruit"}).Words), texts(told.Words))
	listed := ask(Call{Secret: SecretListed, Earlier: strings.Fields("jinx quiz fuzzy lymph zigzag vex")})
	assert.NotContains(t, listed.Assumes, "rare letters")
}

func TestASetterOfUnlistedWordsIsPlayedAsIfThatWereTold(t *testing.T) {
	solver, err := New(Options{List: newList(t, aToZ, everyNth(t, 0, 40)...), Strategy: "ngram"})
	require.NoError(t, err)
	board, err := game.NewBoard(solver.Alphabet(), "__a__e_", "o", game.DefaultLives)
	require.NoError(t, err)
	ask := func(call Call) game.Guess {
		guess, err := solver.GuessContext(t.Context(), board, call)
		require.NoError(t, err)
		return guess
	}
	unlisted := everyNth(t, 1, 28_000)
	learnt := ask(Call{Earlier: unlisted})
	assert.EqualValues(t, "setter_unlisted", learnt.Learnt.Code)
	assert.Equal(t, ask(Call{Secret: SecretUnlisted}).Letters, learnt.Letters)
	assert.EqualValues(t, "setter_plain", ask(Call{Earlier: slices.Concat(unlisted, everyNth(t, 4000, 140_000))}).Learnt.Code)
}

func TestAGuessDependsOnItsOwnEarlierSecretsAlone(t *testing.T) {
	fresh, err := New(Options{Earlier: strings.Split(birds, ",")})
	require.NoError(t, err)
	want, err := fresh.Hint("______", "")
	require.NoError(t, err)
	after(t, "wren,puffin,France", "______")
	assert.Equal(t, want, after(t, birds, "______").WithNotes(nil))
	assert.NotEqual(t, digestOf([]string{"a b", "c"}), digestOf([]string{"a", "b c"}))
}

func TestEarlierSecretsThatCannotBeUsed(t *testing.T) {
	for cause, earlier := range map[string][]string{
		"more than 1000": slices.Repeat([]string{"cat"}, MaxEarlier+1),
		"number 2: ":     {"cat", "кот"},
		"number 1: ":     {" "},
		"number 3: ":     {"cat", "dog", strings.Repeat("a", 100)},
	} {
		_, err := New(Options{Earlier: earlier})
		assert.ErrorIs(t, err, ErrEarlier, cause)
		assert.ErrorContains(t, err, cause)
	}
	letters, err := New(Options{List: newList(t, aToZ, "cat", "dog"), Strategy: "bigram"})
	require.NoError(t, err)
	notes, err := letters.Unused(Call{Earlier: []string{"cat"}})
	require.NoError(t, err)
	assert.Equal(t, []string{"earlier_to_letter_strategy"}, codesOf(notes))
}
