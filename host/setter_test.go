package host

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
	"github.com/hangman/hangman/words/lang/de"
)

// inOrder knows a solver's words, but guesses a, b, c and so on, each with half the chance of the one before.
type inOrder struct {
	*ensemble.Solver
	games *atomic.Int32 // may be nil
}

func (s inOrder) GuessContext(ctx context.Context, board game.Board, _ ensemble.Call) (game.Guess, error) {
	if s.games != nil && board.Guessed() == 0 {
		s.games.Add(1)
	}
	scores := make([]float64, board.Alphabet().Len())
	for i := range scores {
		scores[i] = 1 / float64(int(2)<<i)
	}
	letters := game.Rank(scores, board.Open())
	return game.Guess{Letter: letters[0].Letter, Letters: letters, Chances: true, Words: []game.Candidate{{Text: "cab", Chance: 0.3}}}, ctx.Err()
}

func listOf(t *testing.T, file string) *words.List {
	t.Helper()
	list, err := words.Read(strings.NewReader(file), "list", words.Options{Alphabet: game.English()})
	require.NoError(t, err)
	return list
}

// solverOf plays built-in English if the file is "".
func solverOf(t *testing.T, file string) *ensemble.Solver {
	t.Helper()
	options := ensemble.Options{Strategy: "ngram"}
	if file != "" {
		options.List = listOf(t, file)
	}
	solver, err := ensemble.New(options)
	require.NoError(t, err)
	return solver
}

func shown(secrets []Secret, err error) (texts []string) {
	if err != nil {
		return []string{err.Error()}
	}
	for _, secret := range secrets {
		texts = append(texts, secret.Shown())
	}
	return texts
}

func TestABuiltInLanguageDealsOnlyItsDeck(t *testing.T) {
	solver := solverOf(t, "")
	s := NewSetter(solver)
	rows, err := solver.Deck("")
	require.NoError(t, err)
	var want []Secret
	for _, row := range rows {
		secret := Secret{Word: row.Secret, Category: row.Categories[0], Clue: row.Clue, Level: Difficulty(row.Level), categoryIsClue: true}
		if row.Text != row.Secret {
			secret.Spelling = row.Text
		}
		want = append(want, secret)
	}
	require.Greater(t, len(want), 900)
	for _, order := range []Order{{}, {MinLength: 1}, {List: solver.List()}} {
		all, err := s.All(order)
		require.NoError(t, err)
		assert.ElementsMatch(t, want, all)
	}

	easy, err := s.Pick(t.Context(), Order{Category: "Animal", Difficulty: Easy, Count: 20})
	require.NoError(t, err)
	for _, secret := range easy {
		assert.Equal(t, "animals easy", secret.Category+" "+string(secret.Level))
		assert.NotContains(t, []string{"", "animals"}, s.Clue(secret))
	}
	assert.Contains(t, shown(s.All(Order{Category: "animals", Difficulty: Easy})), "dog")
	assert.NotContains(t, shown(s.All(Order{Category: "animals", Difficulty: Hard})), "dog")
	_, err = s.All(Order{Category: "women"})
	assert.ErrorIs(t, err, ensemble.ErrCategory)
}

func TestAnotherLanguageHasADeckOfItsOwn(t *testing.T) {
	list, err := de.List()
	require.NoError(t, err)
	solver, err := ensemble.New(ensemble.Options{List: list})
	require.NoError(t, err)
	assert.Subset(t, shown(NewSetter(solver).All(Order{})), []string{"Fußball", "Trompete"})
}

func TestAClueIsNeverTheCategoryThatWasChosen(t *testing.T) {
	s := NewSetter(solverOf(t, ""))
	list := listOf(t, "word,category,clue\nzorb,Toys,\nblip,Sounds,its own\n")
	clue := func(o Order) string {
		o.List = list
		secret, err := s.Deal(t.Context(), o, nil)
		require.NoError(t, err)
		return s.Clue(secret)
	}
	assert.Equal(t, "its own", clue(Order{Category: "sounds"}))
	assert.Empty(t, clue(Order{Category: "toys"}))
	assert.Equal(t, "Toys", clue(Order{Rules: Rules{Exclude: []string{"blip"}}}))

	birds, err := s.All(Order{Category: "birds"})
	require.NoError(t, err)
	assert.Equal(t, birds[0].Clue, s.Clue(Secret{Word: birds[0].Word}), "a word from elsewhere borrows the deck's clue")
}

func TestAListsLevelsAreItsDifficulties(t *testing.T) {
	solver := inOrder{solverOf(t, "apple"), new(atomic.Int32)}
	s := NewSetter(solver)
	list := listOf(t, "word,level\nzzz,Easy\nox,1\nbee,medium\ncat,\n")
	assert.ElementsMatch(t, []string{"zzz", "ox"}, shown(s.All(Order{List: list, Difficulty: Easy})))
	assert.Len(t, shown(s.All(Order{List: list})), 4)
	dealt, err := s.Deal(t.Context(), Order{List: list, Difficulty: Normal}, nil)
	require.NoError(t, err)
	assert.Equal(t, Secret{Word: "bee", Level: Normal}, dealt)
	unplayed := shown(s.Pick(t.Context(), Order{List: list, Count: 2, Seed: 5, SkipMisses: true}))
	assert.Zero(t, solver.games.Load(), "levels need no games")
	assert.Equal(t, shown(s.Pick(t.Context(), Order{List: list, Count: 2, Seed: 5})), unplayed)

	_, err = s.Pick(t.Context(), Order{List: list, Difficulty: Hard})
	assert.ErrorContains(t, err, "found 0 at the level hard, among the 4 secrets that suit")
	_, err = s.Deal(t.Context(), Order{List: list, Difficulty: Hard}, nil)
	assert.NoError(t, err)
	_, err = s.All(Order{List: listOf(t, "word,level\nox,3\nbee,5\n"), Difficulty: Hard})
	assert.ErrorContains(t, err, `the level "5"`)
}

func TestDealGoesThroughEveryRowBeforeOneComesAgain(t *testing.T) {
	s := NewSetter(solverOf(t, "apple"))
	list := listOf(t, "word,clue\nwere,are\nwe're,we are\nbat,flies\nbat,hits\nBat,hits\n")
	var dealt []Secret
	for seed := range uint64(8) {
		secret, err := s.Deal(t.Context(), Order{List: list, Seed: seed}, dealt)
		require.NoError(t, err)
		dealt = append(dealt, secret)
	}
	want := []Secret{{Word: "were", Clue: "are"}, {Word: "we're", Clue: "we are"}, {Word: "bat", Clue: "flies"}, {Word: "bat", Clue: "hits"}}
	assert.ElementsMatch(t, want, dealt[:4])
	assert.Equal(t, dealt[:4], dealt[4:])
}

func TestASeriesPlaysAListThroughWithAScore(t *testing.T) {
	s := NewSetter(solverOf(t, "apple"))
	series, err := s.NewSeries(Order{List: listOf(t, "word,category\nox,Farm\nbee,Farm\ncat,Farm\n"), Rules: Rules{Lives: 2}})
	require.NoError(t, err)
	moves := map[string][]string{"ox": {"z", "ox"}, "bee": {"z", "q"}, "cat": {"cat"}}
	for played := 0; series.HasNext(); played++ {
		g, secret, err := series.Next(t.Context())
		require.NoError(t, err)
		assert.Equal(t, "Farm", secret.Clue)
		g.Reveal()
		assert.Equal(t, played, series.Score().Played, "a game counts once it is over")
		for _, move := range moves[secret.Word] {
			g.Play(move)
		}
	}
	assert.Equal(t, Score{Played: 3, Won: 2, Misses: 3, Revealed: 3}, series.Score())
}

func TestASeriesKeepsTheSpellingOfItsSecrets(t *testing.T) {
	series, err := NewSetter(solverOf(t, "apple")).NewSeries(Order{List: listOf(t, "Café\n")})
	require.NoError(t, err)
	g, _, err := series.Next(t.Context())
	require.NoError(t, err)
	assert.Equal(t, "Café", g.Spelling())
}

func TestAListGivesEachEntryOnce(t *testing.T) {
	s := NewSetter(solverOf(t, "apple"))
	list := listOf(t, "word,category,clue\nox,Farm,pulls\ncats,Pets,\nfox,Wild,\nred fox,Wild,\ncafé,Town,\nox,Wild,\n")
	assert.ElementsMatch(t, []string{"ox", "cats", "fox", "red fox", "café"}, shown(s.Pick(t.Context(), Order{List: list, Count: 5})))
	assert.ElementsMatch(t, []string{"fox", "red fox", "ox"}, shown(s.All(Order{List: list, Category: "wild"})))
	assert.ElementsMatch(t, []string{"red fox"}, shown(s.All(Order{List: list, MinLength: 6, MaxLength: 6})))
	all, err := s.All(Order{List: list, Rules: Rules{Exclude: []string{"FOX"}}, MaxLength: 3})
	require.NoError(t, err)
	assert.Equal(t, []Secret{{Word: "ox", Category: "Farm", Clue: "pulls", categoryIsClue: true}}, all)

	_, err = s.Pick(t.Context(), Order{List: list, Count: 6})
	assert.ErrorIs(t, err, ErrTooFew)
	assert.ErrorContains(t, err, "you asked for 6, but the pick found 5 to choose from")
	_, err = s.All(Order{List: list, Category: "Zoo"})
	assert.ErrorIs(t, err, ensemble.ErrCategory)
}

func TestADictionarysPossessivesAreNotSecrets(t *testing.T) {
	var entries strings.Builder
	for i := range enoughWords {
		fmt.Fprintf(&entries, "%[1]c%[2]c%[3]cora\n%[1]c%[2]c%[3]cora's\n", 'a'+i/100, 'a'+i/10%10, 'a'+i%10)
	}
	secrets := shown(NewSetter(solverOf(t, entries.String())).All(Order{}))
	assert.Len(t, secrets, enoughWords)
	assert.NotContains(t, strings.Join(secrets, " "), "'")
}

func TestPickGoesByWhatTheSolverMisses(t *testing.T) {
	// They cost inOrder 0, 1, 2, 6, 23 and 25 misses.
	s := NewSetter(inOrder{Solver: solverOf(t, "a\nbb\ncc\ngg\nxx\nzz\n")})
	for difficulty, want := range map[Difficulty][]string{Easy: {"a", "bb"}, Normal: {"cc"}, Hard: {"gg", "xx", "zz"}} {
		order := Order{Difficulty: difficulty, Count: len(want)}
		assert.ElementsMatch(t, want, shown(s.Pick(t.Context(), order)))
		order.Count++
		_, err := s.Pick(t.Context(), order)
		assert.ErrorContains(t, err, fmt.Sprintf("found %d at the level %s, among the 6 secrets that suit", len(want), difficulty))
		dealt, err := s.Deal(t.Context(), order, nil)
		require.NoError(t, err)
		assert.NotEmpty(t, dealt.Word)
	}
	hardest, err := s.Pick(t.Context(), Order{Hardest: true, Count: 3})
	require.NoError(t, err)
	assert.Equal(t, []Secret{{Word: "zz", Misses: 25}, {Word: "xx", Misses: 23}, {Word: "gg", Misses: 6}}, hardest)
}

func TestPickIsBoundedRepeatableAndCancellable(t *testing.T) {
	solver := inOrder{solverOf(t, ""), new(atomic.Int32)}
	s := NewSetter(solver)
	_, err := s.Deal(t.Context(), Order{List: listOf(t, "ox,fox,box,pox,sox,tux"), Difficulty: Easy}, nil) // nothing is easy for this solver
	require.NoError(t, err)
	assert.EqualValues(t, 1+spareTrials, solver.games.Load())

	order := Order{Count: 20, Seed: 1}
	first := shown(s.Pick(t.Context(), order))
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(first))), order.Count)
	assert.Equal(t, first, shown(NewSetter(solver).Pick(t.Context(), order)))
	order.Seed++
	assert.NotEqual(t, first, shown(s.Pick(t.Context(), order)))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = s.Pick(ctx, order)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestBadOrders(t *testing.T) {
	for cause, order := range map[string]Order{
		"from 1 to 1000": {Count: MaxCount + 1}, "from 1 to 256": {MinLength: -1}, "is above the maximum": {MinLength: 5, MaxLength: 4},
		"not both": {Hardest: true, Difficulty: Easy}, `not "evil"`: {Difficulty: "evil"},
	} {
		assert.ErrorContains(t, order.Check(), cause)
	}
}

func TestEstimateCountsMissesAmongRhymes(t *testing.T) {
	assert.Equal(t, map[string]int{"bat": 0, "cat": 1, "hat": 2, "mat": 3, "ox": 0}, estimateMisses(common(listOf(t, "bat\ncat\nhat\nmat\nox\n"))))
}
