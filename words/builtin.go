package words

import (
	_ "embed" // for the built-in list
	"fmt"
	"math"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words/internal/offensive"
)

//go:generate go run ./internal/scowl -out builtin

// builtinText has one line for each word, in sorted order: the word, a space and its two-digit level.
//
//go:embed builtin/english.txt
var builtinText string

// levelsPerHalving is how many SCOWL levels make a word half as likely a secret: its weight is
// 2^(−level/levelsPerHalving). Less favours everyday words more, at the cost of rare ones.
const levelsPerHalving = 8

// Builtin returns the built-in English list: the American and British words and names of SCOWL up to
// size 80, with common words weighted above rare ones. Each call builds the list anew.
func Builtin() (*List, error) {
	var weights [100]float32
	for level := range weights {
		weights[level] = float32(math.Exp2(-float64(level) / levelsPerHalving))
	}

	// Every start of the program comes through here, so the known layout is decoded directly.
	const tail = len(" 10\n")
	count := strings.Count(builtinText, "\n")
	l := allocate(game.English(), count, len(builtinText)-count*tail)
	l.language = &language{"en", offensive.New("en", l.alphabet)}
	for rest := builtinText; rest != ""; {
		letters, n := l.letters, 0
		for ; n < len(rest) && rest[n]-'a' < 26; n++ {
			letters = append(letters, game.Letter(rest[n]-'a'))
		}
		if n == 0 || len(rest) < n+tail || rest[n+1]-'0' > 9 || rest[n+2]-'0' > 9 || rest[n+3] != '\n' {
			return nil, fmt.Errorf("the built-in word list is damaged at line %d", l.Len()+1)
		}
		l.letters = letters
		l.endWord(weights[(rest[n+1]-'0')*10+rest[n+2]-'0'])
		rest = rest[n+tail:]
	}
	return l.seal(), nil
}
