package lstm

import (
	"math/rand/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/neural"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

const (
	// guesserRows is the size of a batch, in positions. Smaller batches learn more from each board,
	// but spend a larger part of their time in the optimiser.
	guesserRows  = 4096
	guesserRate  = 0.005
	guesserDecay = 0.05
)

// Each use of randomness has a stream of its own, so no network's training depends on another's.
const (
	guesserStream = iota
	gamesStream
	spellerStream // and the next, for the second direction
	shuffleStream = spellerStream + 2
)

// random returns the generator of a stream at a step, so that the seed and the step are all the
// random state that a checkpoint needs.
func random(seed uint64, stream, step int) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(step)<<8|uint64(stream)))
}

// guesserCourse trains the guesser on games that it plays itself.
type guesserCourse struct {
	*learner
	guesser *neural.Guesser
	games   *simgames.Stream
	halves  [2]guesserLesson
	moves   []game.Letter
	seed    uint64
}

func newGuesserCourse(list *words.List, seed uint64) (*guesserCourse, error) {
	c := &guesserCourse{
		guesser: neural.WireGuesser(list.Alphabet()),
		games:   simgames.NewStream(list, random(seed, gamesStream, 0)),
		seed:    seed,
	}
	c.guesser.Randomise(random(seed, guesserStream, 0))
	c.halves[0].guesser, c.halves[1].guesser = c.guesser, c.guesser
	var err error
	c.learner, err = newLearner(c.guesser.Net, guesserRows/2+game.MaxWordLength, guesserRate, guesserDecay, &c.halves[0], &c.halves[1])
	return c, err
}

// deal splits the next boards between the shards.
func (c *guesserCourse) deal() {
	boards, half := c.games.Deal(guesserRows), 0
	for rows := 0; rows < guesserRows/2; half++ {
		rows += len(boards[half].Pattern)
	}
	c.moves = make([]game.Letter, len(boards))
	c.halves[0].boards, c.halves[0].moves = boards[:half], c.moves[:half]
	c.halves[1].boards, c.halves[1].moves = boards[half:], c.moves[half:]
}

// play makes the moves that the last update chose.
func (c *guesserCourse) play() { c.games.Advance(c.moves, random(c.seed, gamesStream, c.updates)) }
