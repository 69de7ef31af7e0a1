package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"github.com/hangman/hangman/words/internal/notes"
)

// affixes is what a Hunspell .aff file says about the dictionary beside it. See hunspell(5). The zero
// value says nothing.
type affixes struct {
	charset      encoding.Encoding // SET; nil for UTF-8
	flagType     string            // FLAG: "" for a byte each, "long", "num" or "UTF-8"
	aliases      []string          // AF: in the dictionary, number n stands for the flags aliases[n]
	nonWords     []string          // the flags of a stem that is never a word by itself
	needAffix    string            // NEEDAFFIX: the flag of a stem that is a word only with an affix
	emptyAffixes []emptyAffix
}

// emptyAffix is a rule that changes nothing, and so makes a word of a stem that needs an affix. The French
// dictionary has most of its singular nouns that way.
type emptyAffix struct {
	flag       string
	flagsAdded string
	condition  *regexp.Regexp // on the stem
}

// affixesBeside reads the .aff file, if r is a .dic file on disk that has one.
func affixesBeside(r io.Reader) (affixes, error) {
	dictionary, onDisk := r.(*os.File)
	if !onDisk {
		return affixes{}, nil
	}
	path := strings.TrimSuffix(dictionary.Name(), ".gz")
	extension, known := map[string]string{".dic": ".aff", ".DIC": ".AFF"}[filepath.Ext(path)]
	if !known {
		return affixes{}, nil
	}
	path = strings.TrimSuffix(path, filepath.Ext(path)) + extension
	a, err := readAffixes(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return a, fmt.Errorf("%s beside it: %s", notes.Quote(filepath.Base(path)), err.Error())
	}
	return a, nil
}

func readAffixes(path string) (affixes, error) {
	var a affixes
	file, err := os.Open(path)
	if err != nil {
		return a, err
	}
	defer file.Close()
	data, err := load(file)
	if err != nil {
		return a, err
	}
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		fields := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) })
		if len(fields) < 2 {
			continue
		}
		switch option, value := fields[0], fields[1]; option {
		case "SET":
			if a.charset, err = charsetNamed(value); err != nil {
				return a, err
			}
		case "FLAG":
			a.flagType = value
		case "AF": // the first gives their number, and so fills index 0
			a.aliases = append(a.aliases, value)
		case "FORBIDDENWORD", "ONLYINCOMPOUND":
			a.nonWords = append(a.nonWords, value)
		case "NEEDAFFIX", "PSEUDOROOT":
			a.needAffix = value
		case "PFX", "SFX":
			a.addRule(fields)
		}
	}
	return a, nil
}

// addRule keeps a rule such as "SFX flag strip add/flags condition" if it is an [emptyAffix].
func (a *affixes) addRule(fields []string) {
	if len(fields) < 5 {
		return
	}
	kind, flag, strip, condition := fields[0], fields[1], fields[2], a.decoded(fields[4])
	add, flagsAdded, _ := strings.Cut(fields[3], "/")
	if add != strip {
		return
	}
	// A condition knows only . and [^…].
	pattern := strings.NewReplacer(`\.`, ".", `\[`, "[", `\]`, "]", `\^`, "^", "-", `\-`).Replace(regexp.QuoteMeta(condition))
	if kind == "PFX" {
		pattern = "^" + pattern
	} else {
		pattern += "$"
	}
	if compiled, err := regexp.Compile(pattern); err == nil {
		a.emptyAffixes = append(a.emptyAffixes, emptyAffix{flag, flagsAdded, compiled})
	}
}

// charsetNamed finds an encoding by Hunspell's name for it. For UTF-8 it returns nil.
func charsetNamed(name string) (encoding.Encoding, error) {
	squeeze := strings.NewReplacer("-", "", "_", "", " ", "").Replace
	wanted := strings.NewReplacer("microsoftcp", "windows", "cp", "windows", "tis6202533", "windows874", "tis620", "windows874").
		Replace(squeeze(strings.ToLower(name)))
	if wanted == "utf8" {
		return nil, nil
	}
	for _, charset := range charmap.All {
		if squeeze(strings.ToLower(fmt.Sprint(charset))) == wanted {
			return charset, nil
		}
	}
	return nil, fmt.Errorf("its encoding %s is not supported: convert both files to UTF-8, and write SET UTF-8", notes.Quote(name))
}

// keepWords empties the lines of a dictionary whose stems are not words. It works on the bytes, since
// flags need not be text in the dictionary's encoding.
func (a affixes) keepWords(dictionary []byte, n *notes.Notes) []byte {
	if len(a.nonWords) == 0 && a.needAffix == "" {
		return dictionary
	}
	kept := make([]byte, 0, len(dictionary))
	for line := range bytes.Lines(dictionary) {
		stem, flags := cutStem(string(line), true)
		switch {
		case flags == "":
			kept = append(kept, line...)
			continue
		case !a.isWord(stem, a.split(flags)):
			n.Add(notes.SkippedNonWord, a.decoded(stem))
		default:
			kept = append(kept, stem...)
		}
		kept = append(kept, '\n')
	}
	return kept
}

// isWord reports whether a stem with these flags is a word as it stands.
func (a affixes) isWord(stem string, flags []string) bool {
	switch {
	case slices.ContainsFunc(flags, a.marksNonWord):
		return false
	case !slices.Contains(flags, a.needAffix):
		return true
	}
	return slices.ContainsFunc(a.emptyAffixes, func(rule emptyAffix) bool {
		if !slices.Contains(flags, rule.flag) {
			return false
		}
		added := a.split(rule.flagsAdded)
		unfinished := slices.ContainsFunc(added, a.marksNonWord) || slices.Contains(added, a.needAffix)
		return !unfinished && rule.condition.MatchString(a.decoded(stem))
	})
}

func (a affixes) marksNonWord(flag string) bool { return slices.Contains(a.nonWords, flag) }

// split separates the flags of a stem.
func (a affixes) split(flags string) []string {
	if alias, err := strconv.Atoi(flags); err == nil && alias > 0 && alias < len(a.aliases) {
		flags = a.aliases[alias]
	}
	size := 1
	switch a.flagType {
	case "num":
		return strings.FieldsFunc(flags, func(r rune) bool { return r == ',' })
	case "UTF-8":
		return strings.Split(flags, "")
	case "long":
		size = 2
	}
	var each []string
	for ; len(flags) >= size; flags = flags[size:] {
		each = append(each, flags[:size])
	}
	return each
}

// decoded converts a stem or a condition to UTF-8.
func (a affixes) decoded(stem string) string {
	if a.charset == nil || utf8.ValidString(stem) {
		return stem
	}
	text, _ := a.charset.NewDecoder().String(stem) // a character map decodes any bytes
	return text
}
