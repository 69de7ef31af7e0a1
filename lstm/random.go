package lstm

import "math/rand/v2"

// Each use of randomness has a stream of its own, so no network's draws depend on another's.
const (
	guesserStream = 0
	gamesStream   = 1
	spellerStream = 2 // and the next, for the second direction
	shuffleStream = 4 // and the next, for the second direction
	rankerStream  = 6
	foldsStream   = 7
	boardsStream  = 8 // and the next, for the second shard
	staggerStream = 10
)

// random returns the generator of a stream at a step, so that the seed and the step are all the
// random state that a checkpoint needs.
func random(seed uint64, stream, step int) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(step)<<8|uint64(stream)))
}
