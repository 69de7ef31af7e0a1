package shell

import (
	"os"
	"regexp"
	"strings"
)

var (
	// bareWord and quotedWord each find the parts of a command that may be paths.
	bareWord   = regexp.MustCompile(`(?:\\ |[^\s"'=<>;|&(),])+`)
	quotedWord = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	// plainPath needs no quotes in any shell.
	plainPath = regexp.MustCompile(`^[\w/.-]+$`)
)

// NamesFile reports whether a command names the file, by any path. It cannot detect a file that the program opens
// without being told to.
func NamesFile(command, path string) bool {
	file, err := os.Stat(path)
	if err != nil {
		return false
	}
	for _, word := range append(bareWord.FindAllString(command, -1), quotedWord.FindAllString(command, -1)...) {
		word = strings.ReplaceAll(strings.Trim(word, `"'`), `\ `, " ")
		if rest, inHome := strings.CutPrefix(word, "~/"); inHome {
			word = "$HOME/" + rest
		}
		if named, err := os.Stat(os.ExpandEnv(word)); err == nil && os.SameFile(file, named) {
			return true
		}
	}
	return false
}

// Fill replaces each placeholder in a command with the path, as a single argument. The placeholder may be in quotes or
// not.
func Fill(command, placeholder, path string) string {
	if plainPath.MatchString(path) {
		return strings.ReplaceAll(command, placeholder, path)
	}
	path = quote(path)
	return strings.NewReplacer(`"`+placeholder+`"`, path, `'`+placeholder+`'`, path, placeholder, path).Replace(command)
}
