package main

import (
	"math/rand/v2"
	"slices"
	"sort"
	"strings"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
	"github.com/hangman/hangman/words/lang/ru"
)

// course is some games with one list and one kind of secret.
type course struct {
	stages  *lab.Stages
	kind    propose.Kind
	secrets []string
}

// move is what the network saw before a move, and how its game ended.
type move struct {
	features odds.Features
	won      bool
}

// playCourses returns the moves whose chance of winning needed an estimate. One game in four has another
// number of lives than the usual.
func playCourses(lists benchmarkLists, weights rescore.Evidence, outlook odds.Outlook, rng *rand.Rand) (all []move, err error) {
	const mostLives = 14
	courses, err := newCourses(lists, rng)
	if err != nil {
		return nil, err
	}
	for _, c := range courses {
		lives := slices.Repeat([]int{game.DefaultLives}, len(c.secrets))
		for i := 0; i < len(lives); i += 4 {
			lives[i] = 1 + rng.IntN(mostLives)
		}
		witness := &witness{player: newPlayer(c.stages, weights, outlook), kind: c.kind, traits: odds.TraitsOf(c.stages.List)}
		moves, err := inParallel(len(c.secrets), func(i int) ([]move, error) {
			return witness.play(c.stages.List.Alphabet(), c.secrets[i], lives[i])
		})
		if err != nil {
			return nil, err
		}
		all = append(all, moves...)
	}
	return all, nil
}

func newCourses(lists benchmarkLists, rng *rand.Rand) ([]course, error) {
	dev := lists.dev[2*rescoringGames:]
	courses := []course{
		{lists.field, propose.Unlisted, dev[:2000]},
		{lists.shuffled, propose.Unlisted, dev[2000:3000]},
		{lists.field, propose.Any, append(draw(lists.field.List, 640, rng), dev[3000:3400]...)},
		{lists.field, propose.Listed, draw(lists.field.List, 200, rng)},
	}
	builtin, err := words.Builtin()
	if err != nil {
		return nil, err
	}
	for _, more := range []func(*words.List, *rand.Rand) ([]course, error){englishCourses, heldOutCourses, smallListCourses} {
		added, err := more(builtin, rng)
		if err != nil {
			return nil, err
		}
		courses = append(courses, added...)
	}
	return courses, nil
}

// englishCourses plays the built-in list with its usage layer.
func englishCourses(builtin *words.List, rng *rand.Rand) ([]course, error) {
	stages, err := lab.NewStages(builtin)
	if err != nil {
		return nil, err
	}
	phrases, err := drawPhrases(stages, 1600, rng)
	if err != nil {
		return nil, err
	}
	// Most games are lost on short words, so those get games of their own.
	short := slices.DeleteFunc(draw(builtin, 6000, rng), func(word string) bool { return len(word) > 5 })
	tricky, err := drawFromPrior(stages, propose.Tricky, 400, rng, func() string { return strings.Repeat("_", 3+rng.IntN(6)) })
	return []course{
		{stages, propose.Any, append(draw(builtin, 1500, rng), short...)},
		{stages, propose.Any, phrases},
		{stages, propose.Tricky, tricky},
	}, err
}

// heldOutCourses plays the held-out words of the built-in list, and of one that inflects more.
func heldOutCourses(builtin *words.List, rng *rand.Rand) (courses []course, err error) {
	russian, err := ru.List()
	if err != nil {
		return nil, err
	}
	for _, held := range []struct {
		list  *words.List
		games int
	}{{builtin, 2500}, {russian, 400}} {
		train, heldOut := held.list.Split()
		stages, err := lab.NewStages(train)
		if err != nil {
			return nil, err
		}
		var unlisted []string
		for _, i := range rng.Perm(heldOut.Len())[:held.games] {
			unlisted = append(unlisted, heldOut.Alphabet().Spell(heldOut.Word(i)))
		}
		courses = append(courses,
			course{stages, propose.Unlisted, unlisted},
			course{stages, propose.Any, append(draw(train, 400, rng), draw(heldOut, 100, rng)...)})
	}
	return courses, nil
}

// smallListCourses plays short lists of everyday words. Four secrets in five are listed, as the prior says.
func smallListCourses(builtin *words.List, rng *rand.Rand) (courses []course, err error) {
	for _, size := range []int{4, 10, 20, 40, 100, 400, 2000, 10_000, 50_000} {
		list, err := words.New(builtin.Alphabet(), draw(builtin, size, rng))
		if err != nil {
			return nil, err
		}
		stages, err := lab.NewStages(list)
		if err != nil {
			return nil, err
		}
		courses = append(courses,
			course{stages, propose.Any, append(draw(list, 160, rng), draw(builtin, 50, rng)...)},
			course{stages, propose.Unlisted, draw(builtin, 60, rng)})
	}
	return courses, nil
}

// draw returns n words of a list by their weights. They may repeat.
func draw(list *words.List, n int, rng *rand.Rand) []string {
	sums, total := make([]float64, list.Len()), 0.0
	for i := range sums {
		total += list.Weight(i)
		sums[i] = total
	}
	drawn := make([]string, n)
	for i := range drawn {
		drawn[i] = list.Alphabet().Spell(list.Word(sort.SearchFloat64s(sums, rng.Float64()*total)))
	}
	return drawn
}

// drawPhrases returns short phrases. Most follow the usage layer. The rest are pairs of words that have nothing
// to do with each other, since real puzzles now and then surprise it.
func drawPhrases(stages *lab.Stages, n int, rng *rand.Rand) ([]string, error) {
	unrelated := n / 8
	phrases, err := drawFromPrior(stages, propose.Any, n-unrelated, rng, func() string {
		blanks := make([]string, 2+rng.IntN(2))
		for i := range blanks {
			blanks[i] = strings.Repeat("_", 2+rng.IntN(6))
		}
		return strings.Join(blanks, " ")
	})
	for pair := range slices.Chunk(draw(stages.List, 2*unrelated, rng), 2) {
		phrases = append(phrases, strings.Join(pair, " "))
	}
	return phrases, err
}

// drawFromPrior returns n secrets as the player expects them, each for an empty board of the given shape.
func drawFromPrior(stages *lab.Stages, kind propose.Kind, n int, rng *rand.Rand, shape func() string) (secrets []string, err error) {
	const madeUp, perBoard = 32, 5
	for len(secrets) < n {
		board, err := game.NewBoard(stages.List.Alphabet(), shape(), "", game.DefaultLives)
		if err != nil {
			return nil, err
		}
		belief, err := stages.Proposer.Propose(board, propose.Prior{Kind: kind}, madeUp)
		if err != nil {
			return nil, err
		}
		scenarios := belief.Scenarios(belief.Size())
		for range perBoard {
			at, rest := 0, rng.Float64()
			for ; at < len(scenarios)-1 && rest > scenarios[at].Weight; at++ {
				rest -= scenarios[at].Weight
			}
			secrets = append(secrets, board.Fill([][]game.Letter{scenarios[at].Fill}))
		}
	}
	return secrets, nil
}
