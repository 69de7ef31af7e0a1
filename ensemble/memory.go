package ensemble

import (
	"strings"
	"unsafe"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/words"
)

// These bound a solver's cache of guesses to about 30 MB.
const (
	rememberedBoards = 1 << 13
	// rememberedBytes is the most that one guess's words and ruled-out secrets may take.
	rememberedBytes = 2048
)

// guessKey is all that a solver's guess depends on.
type guessKey struct {
	pattern, excluded    string
	wrong, absent, given game.LetterSet
	lives                int
	// These are from the call.
	secret  Secret
	told    language.Told
	earlier digest
	prefer  *words.List
	words   int
	brief   bool
}

func keyOf(board game.Board, call Call) guessKey {
	excluded := strings.Join(board.Excluded(), "\n")
	return guessKey{
		board.Pattern(), excluded, board.Wrong(), board.Absent(), board.Given(), board.LivesLeft(),
		call.Secret, call.told(), digestOf(call.Earlier), call.Prefer, call.Words, call.Brief,
	}
}

// remember caches a guess, unless it is large. Many games start with the same boards, which take longest to answer.
func (s *Solver) remember(key guessKey, guess game.Guess) {
	size := len(key.excluded) + sizeOf(guess.Words)
	for _, part := range guess.Parts {
		size += sizeOf(part.Words)
	}
	if size <= rememberedBytes {
		s.guesses.Add(key, guess)
	}
}

func sizeOf(candidates []game.Candidate) (bytes int) {
	for _, c := range candidates {
		bytes += int(unsafe.Sizeof(c)) + len(c.Text) + len(c.Spelling)
	}
	return bytes
}
