package host

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
)

// rulings hold, for each outcome, some messages that have it as a game's first move.
type rulings map[Outcome][]string

func (r rulings) check(t *testing.T, letters, secret string, play func(*Game, string) Move) {
	t.Helper()
	alphabet, err := game.NewAlphabet(letters)
	require.NoError(t, err)
	for want, messages := range r {
		for _, message := range messages {
			g, err := NewGame(alphabet, secret, Rules{})
			require.NoError(t, err)
			move := play(g, message)
			assert.Equal(t, want, move.Outcome, "%.30q on %q", message, secret)
			assert.Equal(t, message, move.Guess)
			assert.Equal(t, want == Miss || want == WrongWord, g.Board().LivesLeft() < game.DefaultLives, "%.30q on %q", message, secret)
		}
	}
}

func withPrefix(prefix string) func(*Game, string) Move {
	return func(g *Game, message string) Move { return g.PlayChat(message, prefix) }
}

func TestAChatCannotLoseByTalking(t *testing.T) {
	for _, prefix := range []string{"", " ", "!"} {
		rulings{
			Ignored: {
				"hello", "LMAOO", "W", "L", "F", "t", "**t**", "🇹", "utter", "guess utter", "is it otter", "hi !z", "", "!", "!!!", "!!z", "!!! W",
				"!hello", "!stats", "!Stats?", "!guess", "!guessz", "!so anna", "!ℹ️", "!z " + strings.Repeat("long ", 1000),
			},
			Hit:       {"!t", " !T ", "! t", "!guess t", "!Guess\tT?", "!**t**", "!t 🙏", "!🇹"},
			Miss:      {"!z", "!guess z", "!z \U000E0000"},
			WrongWord: {"!utter", "!guess stats", "!guess utter", "! utter", "!GUESS **utter**!"},
			RightWord: {"otter", "OTTER!!", "!otter", "!guess otter", "||otter|| 🦦", "otter <3", "🇴 🇹 🇹 🇪 🇷"},
		}.check(t, "a-z", "otter", withPrefix(prefix))
	}
	rulings{Ignored: {"!help", "!rank"}}.check(t, "a-z", "heap", withPrefix("!"))
	rulings{Ignored: {"!points", "!uptime"}}.check(t, "a-z", "joints", withPrefix("!"))
	rulings{Ignored: {"!song request"}, WrongWord: {"!guess song request"}}.check(t, "a-z", "long weekend", withPrefix("!"))
	rulings{RightWord: {"!guess who", "!guess guess who", "guess who?"}}.check(t, "a-z", "Guess Who", withPrefix("!"))
	rulings{Hit: {"a", "!a"}, Ignored: {"b"}}.check(t, "a-z", "A", withPrefix("!"))
}

func TestAnUnknownCommandThatTheBoardRulesOutCostsNoLife(t *testing.T) {
	alphabet, err := game.NewAlphabet("a-z")
	require.NoError(t, err)
	for message, want := range map[string]Outcome{
		"!lemon": Ignored, "!attic": Ignored, "!otte": Ignored, "!ettet": Ignored, // the board is _tt__, and i has missed
		"!utter": WrongWord, "!guess lemon": WrongWord, "!otter": RightWord,
	} {
		g, err := NewGame(alphabet, "otter", Rules{})
		require.NoError(t, err)
		g.Play("t")
		g.Play("i")
		assert.Equal(t, want, g.PlayChat(message, "").Outcome, message)
	}
}

func TestAPrefixOfTheBotsOwn(t *testing.T) {
	for _, prefix := range []string{"!hm", "!hm "} {
		rulings{
			Ignored: {"!z", "!hmm", "!hmz", "!hm", "!guess z"}, Hit: {"!hm t", "!HM guess t"}, WrongWord: {"!hm utter"}, RightWord: {"!hm otter", "otter"},
		}.check(t, "a-z", "otter", withPrefix(prefix))
	}
	rulings{Ignored: {"!z", "?stats"}, Miss: {"?z"}, WrongWord: {"?guess utter"}}.check(t, "a-z", "otter", withPrefix("?"))
	rulings{Ignored: {"<@12> z"}, Miss: {"<@1234> z"}, WrongWord: {"<@1234> utter"}}.check(t, "a-z", "otter", withPrefix("<@1234>"))
	rulings{Ignored: {"!буква"}, Miss: {"!БУКВА я"}}.check(t, "а-я", "выдра", withPrefix("!буква"))
}

func TestDecorationsAroundAGuess(t *testing.T) {
	rulings{
		Hit: {
			"!t", "!guess t", "**t**", "_t_", "||T||", "`t`", `"***t***"!`, "t 🙏", "🙏🏽t", "t ❤️", "t 👨‍👩‍👧", "t 🇩🇪", "t :)", "t :D", "t :pray:",
			"t <:pray:1234>", "🇹", "🇹️",
		},
		WrongWord: {"utter 🙏", "*utter*", "!guess utter"},
		Ignored:   {"ℹ️", "ℹ", "Ⓜ️", "🅱️", "™️", "🇮🇹", "_t___", "t _ _", "t*", ":otter:", "!hello", "t\xff"},
	}.check(t, "a-z", "otter", (*Game).Play)
}

func TestWhatMakesAWholeWordRight(t *testing.T) {
	const latin = "a-zäöüßñąćęłńóśźż"
	for secret, want := range map[string]rulings{
		"niño":           {RightWord: {"nino", "NIÑO"}, WrongWord: {"nina"}},
		"ano":            {WrongWord: {"año"}},
		"Käse":           {RightWord: {"kaese", "kase", "Käse"}, Ignored: {"haese"}},
		"Füße":           {RightWord: {"fuesse", "füsse"}},
		"żółw":           {RightWord: {"zolw", "zółw"}, WrongWord: {"źółw"}},
		"apollo 13":      {RightWord: {"Apollo 13", "apollo13", "apollo"}, WrongWord: {"apollo 11", "apollo 1", "gemini 13", "gemini"}, Ignored: {"13", "apollo 1 1"}},
		"20,000 Leagues": {RightWord: {"20000 leagues"}, WrongWord: {"30,000 leagues"}},
		"rocky":          {Ignored: {"rocky 2"}},
		"nowhere":        {RightWord: {"n o w h e r e"}, Ignored: {"now here", "now, here"}},
		"now here":       {RightWord: {"nowhere", "now-here"}, Ignored: {"no where"}},
		"U2":             {RightWord: {"U2", "u 2"}, WrongWord: {"U3", "b2"}, Hit: {"u"}},
		"C++":            {RightWord: {"c++", "C++!"}, Ignored: {"c#"}},
		"I ❤ NY":         {RightWord: {"I ❤ NY", "i ny"}, WrongWord: {"I ❤ LA"}},
	} {
		want.check(t, latin, secret, (*Game).Play)
	}
	rulings{RightWord: {"kase", "kaese", "käse"}}.check(t, "a-z", "Käse", (*Game).Play)
	rulings{WrongWord: {"мои"}}.check(t, "а-я", "мой", (*Game).Play)
	rulings{Miss: {"n"}}.check(t, latin, "año", (*Game).Play)
}

func TestAWrongWordIsEchoedAsTyped(t *testing.T) {
	g := played(t, "ice cream")
	assert.Equal(t, Move{Guess: "Whatever!", Outcome: WrongWord, Played: "whatever", Message: `"whatever" is wrong`}, g.Play("Whatever!"))
	assert.Equal(t, []string{"whatever"}, g.Board().Rules().WrongWords)
	assert.Equal(t, Repeat, g.Play("wha tever").Outcome)

	g = played(t, "apollo 13", "apollo 11")
	assert.Equal(t, Repeat, g.Play("apollo11").Outcome)
	assert.Equal(t, RightWord, g.Play("apollo 13").Outcome)
}

func TestAWrongNumberDoesNotRuleOutTheSecretsLetters(t *testing.T) {
	g := played(t, "apollo 13", "apollo 11", "apollo 13")
	review, err := g.Review(t.Context(), solverOf(t, "word,count\napollo,900\ngemini,300\n"))
	require.NoError(t, err)
	assert.NotNil(t, review.Turns[1].Yours.Chance)
}

func TestRevealShowsEveryCopyAtNoCost(t *testing.T) {
	g, err := NewGame(game.English(), "banana", Rules{Reveal: "AEIOU", Given: "ab", Lives: 1})
	require.NoError(t, err)
	assert.Equal(t, "ba_a_a", g.Board().Pattern())
	assert.Zero(t, g.Board().Wrong())
	assert.Equal(t, Repeat, g.Play("a").Outcome)
	assert.Equal(t, Repeat, g.Play("e").Outcome)
	assert.Equal(t, Result{}, g.Result())

	require.Equal(t, Miss, g.Play("z").Outcome)
	review, err := g.Review(t.Context(), solverOf(t, "word,count\nbaeaea,900\nbanana,1\n"))
	require.NoError(t, err)
	assert.Equal(t, Result{Won: true, Guesses: 1}, review.Solver, "the solver knows that e is absent")
	assert.Equal(t, 1, review.Rivals.Fits)

	_, err = Rules{Reveal: "aж"}.RuledOut(game.English())
	assert.ErrorContains(t, err, "the revealed letter 'ж' is not in the alphabet")
}

func TestASolverNeverRecallsAnAbsentLetter(t *testing.T) {
	solver := solverOf(t, "word,count\nbed,900\nbid,1\n")
	for _, c := range []struct{ reveal, want string }{{"bd", "e"}, {"bde", "i"}} {
		g, err := NewGame(game.English(), "bid", Rules{Reveal: c.reveal})
		require.NoError(t, err)
		guess, err := solver.GuessContext(t.Context(), g.Board(), ensemble.Call{})
		require.NoError(t, err)
		assert.Equal(t, c.want, guess.Text)
	}
}

// FuzzPlayChat checks that talk costs nothing, and that a move which counted can be sent again and stored.
func FuzzPlayChat(f *testing.F) {
	for _, secret := range []string{"otter", "Käse", "apollo 13", "don't x-ray me!", "U2", "a: *b*"} {
		for _, message := range []string{"hello", "!t 🙏", "!guess **utter** :)", "kaese", "!guess apollo 11", "! wont xray me", "!🇹", "!guess u3"} {
			f.Add(secret, message, "!")
		}
	}
	alphabet, err := game.NewAlphabet("a-zäñ")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, secret, message, prefix string) {
		g, err := NewGame(alphabet, secret, Rules{})
		if err != nil {
			t.Skip()
		}
		move := g.PlayChat(message, prefix)
		if readPrefixed(message, prefix).intent == talk {
			require.Equal(t, game.DefaultLives, g.Board().LivesLeft())
			require.Equal(t, g.Result().Won, move.Outcome.Counts())
		}
		if !move.Outcome.Counts() {
			require.Equal(t, g.start, g.now)
			return
		}
		again := g.restarted()
		require.Equal(t, move.Outcome, again.Play(move.Played).Outcome)
		require.Equal(t, g.Board(), again.Board())

		data, err := json.Marshal(g)
		require.NoError(t, err)
		var back Game
		require.NoError(t, json.Unmarshal(data, &back))
		require.Equal(t, g.Board(), back.Board())
	})
}
