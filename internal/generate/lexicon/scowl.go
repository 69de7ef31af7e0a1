package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/hangman/hangman/game"
)

// maxLevel is the largest SCOWL size that is used. The next size, 95, is mostly words that nobody knows.
const maxLevel = 80

// writeScowl writes the English list and its notice.
func (g generator) writeScowl(l *layer, folder string) error {
	levels, levelsErr := readLevels(g.scowl, mainSpellings)
	notice, noticeErr := readNotice(g.scowlReadme)
	if err := cmp.Or(levelsErr, noticeErr); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "NOTICE"), []byte(notice), 0o644); err != nil {
		return err
	}
	return l.writeList(folder, levels)
}

// readNotice returns the title of SCOWL's gzipped README and its section of copyrights and credits.
func readNotice(path string) (string, error) {
	readme, err := readSource(path, "scowl")
	if err != nil {
		return "", err
	}
	const heading, nextHeading = "COPYRIGHT, SOURCES, and CREDITS:", "FUTURE PLANS:"
	title, _, _ := strings.Cut(string(readme), "\n\n")
	_, rest, _ := strings.Cut(string(readme), heading)
	section, _, found := strings.Cut(rest, nextHeading)
	if !found {
		return "", fmt.Errorf("%s has no section from %q to %q", path, heading, nextHeading)
	}
	return title + "\n\n" + heading + strings.TrimRight(section, "\n") + "\n", nil
}

// The spellings that SCOWL has files for. A variant, such as "racquet", is as good as the main spelling. Rarer
// variants are in other files.
const (
	mainSpellings    = "english|american|british"
	variantSpellings = "variant_1|british_variant_1"
)

// readLevels returns each word in SCOWL's files for the given spellings, with the smallest SCOWL size that lists it.
func readLevels(folder, spellings string) (map[string]int, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("%w (install Debian's scowl package, or give -scowl)", err)
	}
	// Abbreviations and contractions are in other files.
	wanted := regexp.MustCompile(`^(?:` + spellings + `)-(?:words|upper|proper-names)\.(\d\d)$`)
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
			if word := english.Fold(entry); !strings.Contains(word, "'") {
				levels[word] = min(level, cmp.Or(levels[word], maxLevel))
			}
		}
	}
	if len(levels) == 0 {
		return nil, fmt.Errorf("%s holds no SCOWL lists", folder)
	}
	return levels, nil
}
