package offensive

import (
	"strings"

	"github.com/hangman/hangman/game"
)

// rules are the sections of a language's rule files.
type rules struct {
	offensive, sensitive, ordinary *patterns
}

// parseRules reads files in the format that the package comment gives. Each starts with a heading.
func parseRules(alphabet game.Alphabet, texts ...string) rules {
	r := rules{newPatterns(), newPatterns(), newPatterns()}
	headings := map[string]*patterns{"[offensive]": r.offensive, "[sensitive]": r.sensitive, "[ordinary]": r.ordinary}
	var section *patterns
	for line := range strings.Lines(strings.Join(texts, "\n")) {
		line, _, _ = strings.Cut(line, "#")
		for field := range strings.FieldsSeq(line) {
			if next, isHeading := headings[field]; isHeading {
				section = next
				continue
			}
			for _, rule := range expandBraces(alphabet.Fold(field)) {
				section.add(rule)
			}
		}
	}
	return r
}

// expandBraces spells out the choices in a rule, as a shell does: a{b,c}d is abd and acd.
func expandBraces(rule string) []string {
	head, rest, found := strings.Cut(rule, "{")
	if !found {
		return []string{rule}
	}
	choices, rest, _ := strings.Cut(rest, "}")
	var expanded []string
	for _, tail := range expandBraces(rest) {
		for choice := range strings.SplitSeq(choices, ",") {
			expanded = append(expanded, head+choice+tail)
		}
	}
	return expanded
}
