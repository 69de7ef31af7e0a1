package cli

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

// stdinPath is the file name that means standard input.
const stdinPath = "-"

// sourceName names a file for a message.
func sourceName(path string) string {
	if path == stdinPath {
		return "standard input"
	}
	return path
}

// languageVariable is the environment variable that sets the default of --lang.
const languageVariable = "HANGMAN_LANG"

// listFlags choose the training words.
type listFlags struct {
	trainSets []string
	lang      string
	alphabet  string
	// encoding and column apply to every list that the command reads.
	encoding, column string
}

func (f *listFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.lang, "lang", "", "play in the built-in language `CODE`: "+strings.Join(languages.Codes(), " ")+" (default $"+languageVariable+" or en)")
	flags.StringArrayVar(&f.trainSets, "train-set", nil, "use the word list in `FILE` instead of a built-in one; - is standard input; repeatable")
	flags.StringVar(&f.alphabet, "alphabet", "", "the `LETTERS` that can be guessed (default: those of the word list)")
	flags.StringVar(&f.encoding, "encoding", "", "read lists in the encoding `NAME`, such as windows-1252 (default UTF-8)")
	flags.StringVar(&f.column, "column", "", "take the words from the column, field or list with this `NAME_OR_NUMBER`")
	completeWith(cmd, "encoding", []string{"windows-1252", "windows-1250", "windows-1251", "macintosh", "utf-16le"})
	completeWith(cmd, "lang", languages.Codes())
	group(cmd, "Words", "lang", "train-set", "alphabet", "encoding", "column")
}

// readOptions say how to read any of the command's lists. Beside is the solver's list, or nil when that list
// is the one being read.
func (f *listFlags) readOptions(a *app, beside *words.List) words.Options {
	return words.Options{Beside: beside, Encoding: f.encoding, Column: f.column, Warn: a.warn}
}

// readList reads one list from some files.
func (s streams) readList(paths []string, opts words.Options) (*words.List, error) {
	if slices.Equal(paths, []string{stdinPath}) {
		return words.Read(s.in, sourceName(stdinPath), opts)
	}
	return words.ReadFiles(paths, opts)
}

// source names the training words for a message.
func (f *listFlags) source() string {
	var names []string
	for _, path := range f.trainSets {
		names = append(names, sourceName(path))
	}
	return cmp.Or(strings.Join(names, " and "), "the built-in list")
}

// loadList reads the training words.
func (f *listFlags) loadList(a *app) (*words.List, error) {
	opts := f.readOptions(a, nil)
	var err error
	if f.alphabet != "" {
		if opts.Alphabet, err = game.NewAlphabet(f.alphabet); err != nil {
			return nil, inputErrorf("--alphabet: %w", err)
		}
	}
	switch {
	case len(f.trainSets) == 0:
		return f.loadLanguage(opts.Alphabet)
	case f.lang != "":
		return nil, inputErrorf("--lang and --train-set each choose the word list, so give one; --prefer adds your words to a language")
	}
	f.trainSets = distinct(f.trainSets)
	list, err := a.readList(f.trainSets, opts)
	return list, inputError(err)
}

// loadLanguage loads a built-in list. The alphabet is that of --alphabet, or zero.
func (f *listFlags) loadLanguage(alphabet game.Alphabet) (*words.List, error) {
	name, setting := f.lang, "--lang"
	if name == "" {
		name, setting = cmp.Or(os.Getenv(languageVariable), languages.English), languageVariable
	}
	code, err := languages.Parse(name)
	if err != nil {
		return nil, inputErrorf("%s: %w", setting, err)
	}
	list, err := folders.Load(code)
	if err != nil || alphabet.Len() == 0 {
		return list, err
	}
	if list, err = language.InAlphabet(list, alphabet); err != nil {
		return nil, inputErrorf("--alphabet: %w", err)
	}
	return list, nil
}
