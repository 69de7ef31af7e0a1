// Command scowl regenerates the built-in word list from Debian's scowl package. The same package
// version always gives the same bytes. Run it from the repository's root:
//
//	go run ./words/internal/scowl
package main

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hangman/hangman/game"
)

// maxLevel is the largest SCOWL size taken. The one above it, 95, is mostly words that nobody knows.
const maxLevel = 80

func main() {
	lists := flag.String("lists", "/usr/share/dict/scowl", "folder of SCOWL's final lists")
	notice := flag.String("copyright", "/usr/share/doc/scowl/copyright", "SCOWL's copyright notice")
	out := flag.String("out", "words/builtin", "folder to write english.txt and COPYRIGHT to")
	flag.Parse()
	if err := run(*lists, *notice, *out); err != nil {
		fmt.Fprintln(os.Stderr, "scowl:", err)
		os.Exit(1)
	}
}

func run(lists, notice, out string) error {
	levels, err := readLevels(lists)
	if err != nil {
		return err
	}
	copyright, err := os.ReadFile(notice)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	for _, word := range slices.Sorted(maps.Keys(levels)) {
		fmt.Fprintf(&text, "%s %d\n", word, levels[word])
	}
	if err := os.WriteFile(filepath.Join(out, "COPYRIGHT"), copyright, 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "english.txt"), text.Bytes(), 0o644)
}

// readLevels returns each word with the smallest size that lists it.
func readLevels(folder string) (map[string]int, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("%w (install Debian's scowl package, or give -lists)", err)
	}
	// Abbreviations, contractions and rarer variant spellings are in other files.
	wanted := regexp.MustCompile(`^(?:english|american|british)-(?:words|upper|proper-names)\.(\d\d)$`)
	plain := regexp.MustCompile(`^[a-z]+$`)
	english := game.English()
	levels := map[string]int{}
	for _, file := range files {
		match := wanted.FindStringSubmatch(file.Name())
		if match == nil {
			continue
		}
		level, _ := strconv.Atoi(match[1]) // two digits
		if level > maxLevel {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		for entry := range strings.FieldsSeq(string(text)) {
			if strings.Contains(entry, "'") {
				continue
			}
			word := english.Fold(entry)
			if !plain.MatchString(word) {
				return nil, fmt.Errorf("%s: %q does not fold to a–z (the lists must be UTF-8)", file.Name(), entry)
			}
			if known, ok := levels[word]; !ok || level < known {
				levels[word] = level
			}
		}
	}
	if len(levels) == 0 {
		return nil, fmt.Errorf("%s holds no SCOWL lists", folder)
	}
	return levels, nil
}
