package language

import (
	"fmt"
	"io/fs"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/lexicon/typed"
	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words"
)

// ErrAlphabet is wrapped by the error for an alphabet that a language cannot be played with.
var ErrAlphabet = message.Error("invalid_alphabet", "cannot play with these letters")

// InAlphabet returns a built-in list respelled in another alphabet, such as one that has ß or á, or one in which ä is
// written ae. The words keep their frequencies and other data, in a lexicon that is built in memory.
func InAlphabet(list *words.List, alphabet game.Alphabet) (*words.List, error) {
	if alphabet.Equal(list.Alphabet()) {
		return list, nil
	}
	own, err := Of(list)
	if err != nil {
		return nil, err
	}
	if own.FixedAlphabet || !own.HasUsage() {
		return nil, fmt.Errorf("%w: this language can be played only with %s; for other letters, give a list of your own", ErrAlphabet, typed.Letters(list.Alphabet()))
	}
	alphabet = alphabet.FoldingAs(list.Alphabet())
	changes, folder := own.ChangesIn(alphabet), &respelledFolder{FS: list.Folder()}
	respelled, err := list.Respelled(folder, alphabet, changes.Respell)
	if err != nil {
		return nil, err
	}
	if 2*respelled.Len() < list.Len() {
		return nil, fmt.Errorf("%w: they spell too few words of the language %s", ErrAlphabet, list.Language())
	}
	folder.known = changes.Lexicon(respelled)
	return respelled, nil
}

// respelledFolder is the folder of a list in another alphabet, with the lexicon that takes the place of its layer.
type respelledFolder struct {
	fs.FS
	known *lexicon.Lexicon
}

// openLexicon returns the lexicon of a list that has a folder.
func openLexicon(list *words.List) (*lexicon.Lexicon, error) {
	if folder, is := list.Folder().(*respelledFolder); is && folder.known.List == list {
		return folder.known, nil
	}
	return lexicon.Open(list, list.Folder())
}
