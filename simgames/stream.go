package simgames

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

const (
	// A Stream keeps as many games going as the list has words, within these bounds. With fewer games, a network
	// memorises the secrets that are in play instead of learning from the whole list.
	fewestGames, mostGames = 1 << 15, 1 << 18
	// streamLives is generous, so that the network also sees the boards of longer games.
	streamLives = game.DefaultLives + 1
	// maxOpening is the most random moves that a new game starts with. Opening boards are few and
	// alike: skipping some leaves more training for the boards that decide games.
	maxOpening = 4
	// exploration is the share of moves made at random, which shows boards off the network's own path.
	exploration = 0.05
)

// Example is a board to learn from, with its answer.
type Example struct {
	Pattern game.Pattern
	Guessed game.LetterSet
	Secret  []game.Letter // the label of each position
}

// liveGame is stored as it stands in a checkpoint.
type liveGame struct {
	Word    uint32
	Guessed game.LetterSet
}

// Stream is an endless supply of boards from games that the learner itself plays: it deals a batch,
// and takes back a move for each board. It is not safe for concurrent use, but the boards of a batch
// can be worked on in parallel.
type Stream struct {
	list       *words.List
	cumulative []float64  // the running sum of the letters' weights, for drawing a random move
	queue      []liveGame // next to be dealt first
	secrets    []int      // every word of the list, in the order in which they are played, over and over
	next       uint32     // the index in secrets of the next game's secret
}

// NewStream starts games on the words of a list that is not empty, in a random order.
func NewStream(list *words.List, rng *rand.Rand) *Stream {
	s := &Stream{list: list, secrets: rng.Perm(list.Len()), cumulative: make([]float64, list.Alphabet().Len())}
	for i := range list.Len() {
		for l := range game.SetOf(list.Word(i)).Letters() {
			s.cumulative[l]++
		}
	}
	// Squared frequencies make random moves look like a person's: mostly common letters.
	total := 0.0
	for l, n := range s.cumulative {
		total += n * n
		s.cumulative[l] = total
	}
	for range min(max(list.Len(), fewestGames), mostGames) {
		s.queue = append(s.queue, s.start(rng))
	}
	return s
}

// Len returns the number of games in play.
func (s *Stream) Len() int { return len(s.queue) }

// Deal returns the next boards: as many as fit into the given total number of letter positions.
func (s *Stream) Deal(positions int) []Example {
	var batch []Example
	free := make(game.Pattern, positions)
	for _, g := range s.queue {
		secret := s.list.Word(int(g.Word))
		if len(secret) > len(free) {
			break
		}
		pattern := free[:len(secret):len(secret)]
		free = free[len(secret):]
		for i, l := range secret {
			if pattern[i] = game.Blank; g.Guessed.Has(l) {
				pattern[i] = l
			}
		}
		batch = append(batch, Example{pattern, g.Guessed, secret})
	}
	return batch
}

// Advance plays one move in each of the games last dealt, and replaces those that end.
func (s *Stream) Advance(moves []game.Letter, rng *rand.Rand) {
	for i, move := range moves {
		g := s.queue[i]
		if rng.Float64() < exploration {
			move = s.randomMove(rng)
		}
		if g.Guessed = g.Guessed.With(move); s.over(g) {
			g = s.start(rng)
		}
		s.queue = append(s.queue, g)
	}
	s.queue = s.queue[len(moves):]
}

func (s *Stream) start(rng *rand.Rand) liveGame {
	g := liveGame{Word: uint32(s.secrets[s.next])}
	s.next = (s.next + 1) % uint32(len(s.secrets))
	for range rng.IntN(maxOpening + 1) {
		if next := (liveGame{g.Word, g.Guessed.With(s.randomMove(rng))}); !s.over(next) {
			g = next
		}
	}
	return g
}

func (s *Stream) randomMove(rng *rand.Rand) game.Letter {
	return game.Letter(sort.SearchFloat64s(s.cumulative, rng.Float64()*s.cumulative[len(s.cumulative)-1]))
}

func (s *Stream) over(g liveGame) bool {
	letters := game.SetOf(s.list.Word(int(g.Word)))
	return letters&^g.Guessed == 0 || (g.Guessed&^letters).Len() >= streamLives
}

// MarshalBinary encodes the games in play, and then the index of the next secret.
func (s *Stream) MarshalBinary() ([]byte, error) {
	data, err := binary.Append(nil, binary.LittleEndian, s.queue)
	return binary.LittleEndian.AppendUint32(data, s.next), err
}

// UnmarshalBinary resumes the games that a stream on the same list saved. If the data ends without the index of the
// next secret, the index is 0.
func (s *Stream) UnmarshalBinary(data []byte) error {
	queue, next := make([]liveGame, len(data)/binary.Size(liveGame{})), uint32(0)
	n, err := binary.Decode(data, binary.LittleEndian, queue)
	if len(data)-n == binary.Size(next) {
		next, n = binary.LittleEndian.Uint32(data[n:]), len(data)
	}
	unlisted := func(word uint32) bool { return int64(word) >= int64(s.list.Len()) }
	foreign := func(g liveGame) bool { return unlisted(g.Word) || s.over(g) }
	if err != nil || n != len(data) || len(queue) < fewestGames || unlisted(next) || slices.ContainsFunc(queue, foreign) {
		return errors.New("the saved games do not belong to this word list")
	}
	s.queue, s.next = queue, next
	return nil
}
