package ensemble

import (
	"strings"
	"unsafe"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/game"
)

// The bounds of a solver's memory of its guesses, about 30 MB in all.
const (
	rememberedBoards = 1 << 13
	// rememberedBytes is the most that one guess's words and ruled-out secrets may take.
	rememberedBytes = 2048
)

// guessKey is all that a solver's guess depends on.
type guessKey struct {
	pattern, excluded, category string
	wrong, absent, given        game.LetterSet
	lives, words                int
	secret                      Secret
	brief                       bool
}

func keyOf(board game.Board, call Call) guessKey {
	return guessKey{
		pattern: board.Pattern(), excluded: strings.Join(board.Excluded(), "\n"), category: call.Category,
		wrong: board.Wrong(), absent: board.Absent(), given: board.Given(),
		lives: board.LivesLeft(), words: call.Words, secret: call.Secret, brief: call.Brief,
	}
}

// guessMemory holds the latest guesses. Games share their first boards, and those are the dearest to
// think about.
type guessMemory struct {
	guesses *lru.Cache[guessKey, game.Guess]
}

func newGuessMemory() (guessMemory, error) {
	guesses, err := lru.New[guessKey, game.Guess](rememberedBoards)
	return guessMemory{guesses}, err
}

func (m guessMemory) recall(key guessKey) (game.Guess, bool) { return m.guesses.Get(key) }

// keep remembers a guess, unless it is large.
func (m guessMemory) keep(key guessKey, guess game.Guess) {
	size := len(key.excluded) + sizeOf(guess.Words)
	for _, part := range guess.Parts {
		size += sizeOf(part.Words)
	}
	if size <= rememberedBytes {
		m.guesses.Add(key, guess)
	}
}

func sizeOf(candidates []game.Candidate) (bytes int) {
	for _, c := range candidates {
		bytes += int(unsafe.Sizeof(c)) + len(c.Text) + len(c.Spelling)
	}
	return bytes
}
