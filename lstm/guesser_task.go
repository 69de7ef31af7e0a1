package lstm

import (
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

const (
	// rowsPerBlock is the size of a batch, in positions, for each block of the guesser. Smaller batches learn more from
	// each board, but spend a larger part of their time in the optimiser. A deep guesser is for long runs, which suit larger ones.
	rowsPerBlock = 4096
	guesserDecay = 0.05
)

// guesserTask trains the guesser on games that it plays itself.
type guesserTask struct {
	*learner
	guesser *neural.Guesser
	games   *simgames.Stream
	halves  [2]guesserLesson
	moves   []game.Letter
	rows    int // the size of a batch, in positions
	seed    uint64
}

func newGuesserTask(list *words.List, shape neural.Shape, seed uint64) *guesserTask {
	c := &guesserTask{
		guesser: neural.WireGuesser(list.Alphabet(), shape),
		rows:    rowsPerBlock * shape.Depth,
		games:   simgames.NewStream(list, random(seed, gamesStream, 0)),
		seed:    seed,
	}
	c.guesser.Randomise(random(seed, guesserStream, 0))
	lesson := guesserLesson{guesser: c.guesser, listed: lexicon.New(list)}
	c.halves = [2]guesserLesson{lesson, lesson}
	c.learner = newLearner(c.guesser.Net, c.rows/2+game.MaxWordLength, guesserDecay, &c.halves[0], &c.halves[1])
	return c
}

// stagger advances the games by cheap random moves, until they are spread over every stage of play. All the games start
// together, so without this the guesser would see only openings for hundreds of steps.
func (c *guesserTask) stagger() {
	const (
		rounds   = 24  // about three games' length
		peekRate = 0.3 // the share of moves that are sure hits; the others are letters of another word
	)
	rng := random(c.seed, staggerStream, 0)
	for left := rounds * c.games.Len(); left > 0; {
		boards := c.games.Deal(rowsPerBlock)
		left -= len(boards)
		moves := make([]game.Letter, len(boards))
		for i, board := range boards {
			if rng.Float64() >= peekRate {
				board = boards[rng.IntN(len(boards))]
			}
			moves[i] = board.Secret[rng.IntN(len(board.Secret))]
		}
		c.games.Advance(moves, rng)
	}
}

// deal splits the next boards between the shards.
func (c *guesserTask) deal() {
	boards, half := c.games.Deal(c.rows), 0
	for rows := 0; rows < c.rows/2; half++ {
		rows += len(boards[half].Pattern)
	}
	c.moves = make([]game.Letter, len(boards))
	c.halves[0].boards, c.halves[0].moves = boards[:half], c.moves[:half]
	c.halves[1].boards, c.halves[1].moves = boards[half:], c.moves[half:]
}

// play makes the moves that the last update chose.
func (c *guesserTask) play() { c.games.Advance(c.moves, random(c.seed, gamesStream, c.updates)) }
