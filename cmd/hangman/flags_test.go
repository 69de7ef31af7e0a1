package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var flagName = regexp.MustCompile(`(^|\W)--[a-z]{2}`)

// A library's message reaches the page and other programs, which have no flags.
func TestOnlyTheApplicationNamesFlags(t *testing.T) {
	const format = `{{range .GoFiles}}{{$.ImportPath}} {{$.Dir}}/{{.}};{{end}}`
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", format, module+"...").Output()
	require.NoError(t, err)
	require.Contains(t, string(listing), module+"game ")
	for item := range strings.SplitSeq(string(listing), ";") {
		pkg, path, found := strings.Cut(strings.TrimSpace(item), " ")
		if !found || strings.HasPrefix(pkg, module+"cmd/") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			if literal, isLiteral := node.(*ast.BasicLit); isLiteral {
				assert.NotRegexp(t, flagName, literal.Value, path)
			}
		}
	}
}
