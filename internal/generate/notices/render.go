package main

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const preface = `Licences and credits

These are the notices of hangman, and of the code that it links on any platform or in a browser. Each text
follows the names of the files that hold it. The notices of the built-in data come last.

The modules are linked unchanged. The source code of each is at its path, under the version given here,
and "go mod download PATH@VERSION" fetches it.
`

// render writes each distinct text once, under the names of all the files that hold it.
func render(notices []notice) string {
	var (
		out      strings.Builder
		texts    []string
		headings = map[string]string{}
	)
	out.WriteString(preface)
	for _, n := range notices {
		if headings[n.text] == "" {
			texts = append(texts, n.text)
		}
		headings[n.text] += n.heading()
	}
	rule := strings.Repeat("=", 79) + "\n"
	for _, text := range texts {
		out.WriteString("\n" + rule + headings[text] + rule + "\n" + text + "\n")
	}
	return out.String()
}

func (n notice) heading() string {
	return strings.TrimSpace(n.module.Path+" "+n.module.Version) + ": " + n.file + "\n"
}

// tidy returns a file's text in UTF-8 with Unix line ends, and without blank lines around it.
func tidy(data []byte) string {
	if !utf8.Valid(data) {
		data, _ = charmap.ISO8859_1.NewDecoder().Bytes(data) // every byte is a character
	}
	text := strings.NewReplacer("\r\n", "\n", "\f", "", "\ufeff", "").Replace(string(data))
	return strings.Trim(text, "\n")
}
