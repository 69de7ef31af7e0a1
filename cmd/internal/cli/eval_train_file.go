package cli

import (
	"bufio"
	"cmp"
	"os"
	"strings"

	"github.com/hangman/hangman/cmd/internal/external"
	"github.com/hangman/hangman/words"
)

// trainPlaceholder, in a --solver's command, stands for a file of the words that our strategies learn from.
const trainPlaceholder = "{train}"

// checkBlindTo refuses a command that names a list from which the secrets are held out.
func (f *programFlags) checkBlindTo(lists []string) error {
	for _, player := range f.list {
		for _, list := range lists {
			if external.NamesFile(player.Command, list) {
				return inputErrorf("--solver %s reads %s, which holds the held-out secrets: write %s in its place, "+
					"for a file of just the words that our strategies learn from", player.Name, list, trainPlaceholder)
			}
		}
	}
	return nil
}

// withTrainFile fills in a command's {train}. It writes the file when a command first needs it.
func (f *programFlags) withTrainFile(command string, train *words.List) (string, error) {
	if f.trainFile == "" && strings.Contains(command, trainPlaceholder) {
		if err := f.writeTrainFile(train); err != nil {
			return "", err
		}
	}
	return external.Fill(command, trainPlaceholder, f.trainFile), nil
}

func (f *programFlags) writeTrainFile(train *words.List) error {
	file, err := os.CreateTemp("", "hangman-train-*.txt") // python/hangman_solver.py knows it by this name
	if err != nil {
		return err
	}
	f.trainFile = file.Name()
	lines := bufio.NewWriter(file)
	for i := range train.Len() {
		_, _ = lines.WriteString(train.Alphabet().Spell(train.Word(i)) + "\n") // Flush reports the first error
	}
	return cmp.Or(lines.Flush(), file.Close())
}

func (f *programFlags) removeTrainFile() {
	if f.trainFile != "" {
		os.Remove(f.trainFile)
	}
}
