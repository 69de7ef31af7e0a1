package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// houseFlags give a board's house rules.
type houseFlags struct {
	given               string
	exclude, wrongWords []string
}

func (f *houseFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.given, "given", "", "`LETTERS` that were shown for free, and may hide in other blanks")
	flags.StringArrayVar(&f.exclude, "exclude", nil, "a `WORD` that is not the secret; repeatable")
	flags.StringArrayVar(&f.wrongWords, "wrong-word", nil, "a `WORD` that was guessed and cost a life; repeatable")
	for _, flag := range []string{"given", "exclude", "wrong-word"} {
		completeWith(cmd, flag)
		group(cmd, "Rules", flag)
	}
}

func (f *houseFlags) hasRules() bool { return f.given != "" || f.exclude != nil || f.wrongWords != nil }

func (f *houseFlags) rules() game.Rules {
	return game.Rules{Given: f.given, Exclude: f.exclude, WrongWords: f.wrongWords}
}

// wordInWrong finds a guess of the whole word that was typed into --wrong, or returns "". It stands among
// other misses, or alone as a listed word of the board's length.
func wordInWrong(wrong, pattern string, list *words.List) string {
	const shortestAlone = 4 // three misses often spell a word by chance, as eat does
	if word := answer.WordAmong(wrong); word != "" {
		return word
	}
	board, err := game.ParseBoard(list.Alphabet(), pattern, "", game.DefaultLives)
	if err != nil {
		return ""
	}
	typed, err := game.NewBoard(list.Alphabet(), wrong, "", game.DefaultLives)
	if err != nil {
		return ""
	}
	word := typed.Words()[0]
	if len(word) >= shortestAlone && len(word) == len(board.Words()[0]) && list.Contains(word) {
		return strings.TrimSpace(wrong)
	}
	return ""
}
