package format

import (
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/hangman/hangman/internal/message"
)

var (
	// anyYAML matches any YAML syntax. A .yml or .yaml file without a match is read as a plain list.
	anyYAML = regexp.MustCompile(`(?m)^ *- |:( |$)|^[\[{]`)
	// yamlStart matches a first line that a YAML file of words may have.
	yamlStart = regexp.MustCompile(`^(---|%YAML|(- )?[\w "'-]+:[ \n]|\[.*,)`)
	// yamlNesting matches a collection within another, or in brackets.
	yamlNesting = regexp.MustCompile(`(?m)^\[|: *[\[{|>&*]|:( +#.*)?\n( *- | +\S.*: )|^- .*: .*\n +\w+:`)
	// beyondOutline matches YAML syntax that a plain list with headings, bullets and clues would not have.
	beyondOutline = regexp.MustCompile(`(?m)^[^#\n]*: +([\[{|>&*]|[\d.]+$)|^[ -]*(?i:word|answer|name|category): +\S|^\[|^%YAML|\\`)
	// yamlMarks matches the %YAML and ... lines, which do not affect the words, and which the YAML library refuses.
	yamlMarks = regexp.MustCompile(`(?m)^(%YAML .*|\.\.\. *)$`)
)

// isYAML reports whether a file without a YAML extension makes sense only as YAML.
func (d *document) isYAML() bool {
	head := d.body[:min(len(d.body), MaxLineBytes)]
	return yamlStart.MatchString(opening(head)) && yamlNesting.MatchString(head) && beyondOutline.MatchString(head)
}

var errYAMLTooLarge = message.Error("list_too_large",
	"the YAML file is over the limit of {mib} MiB or {millions} million values: save it as JSON, or with one word on each line",
	maxYAMLBytes>>20, maxYAMLValues/1_000_000)

func readYAML(d *document) ([]Entry, error) {
	values := 0
	for _, mark := range []string{",", ": ", "- ", "[", "{"} {
		values += strings.Count(d.text, mark)
	}
	if len(d.text) > maxYAMLBytes || values > maxYAMLValues {
		return nil, errYAMLTooLarge
	}
	var root, next yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(yamlMarks.ReplaceAllString(d.text, "")))
	if err := decoder.Decode(&root); err != nil {
		return nil, message.Error("list_bad_syntax", "this is not valid YAML: {fault}", err)
	}
	if err := decoder.Decode(&next); !errors.Is(err, io.EOF) && (err != nil || next.Content[0].Tag != "!!null") {
		return nil, message.Error("list_not_plain", "the YAML file goes on after its first document: keep one list of the words")
	}
	budget := 2 * maxYAMLValues // aliases can make a small file stand for a vast tree
	tree, err := yamlValue(root.Content[0], 0, &budget)
	if err != nil {
		return nil, err
	}
	return d.readTree(tree)
}

// yamlValue converts a YAML node. It keeps every scalar as text, since no, true and null are words in a word list.
func yamlValue(value *yaml.Node, depth int, budget *int) (n node, err error) {
	*budget--
	switch {
	case *budget < 0:
		return n, errYAMLTooLarge
	case depth > maxDepth:
		return n, errTooDeep
	case value.Kind == yaml.AliasNode:
		return yamlValue(value.Alias, depth, budget)
	case value.Style == yaml.LiteralStyle && depth <= 1: // a block of the words, one a line
		*budget -= strings.Count(value.Value, "\n")
		return arrayOf(strings.Lines(value.Value)), nil
	case value.Style == yaml.FoldedStyle && depth <= 1:
		*budget -= strings.Count(value.Value, " ")
		return arrayOf(strings.FieldsSeq(value.Value)), nil
	}
	n = node{text: value.Value, shape: map[yaml.Kind]shape{yaml.SequenceNode: array, yaml.MappingNode: object}[value.Kind]}
	for i, content := range value.Content {
		if n.shape == object && i%2 == 0 {
			continue
		}
		child, err := yamlValue(content, depth+1, budget)
		if err != nil {
			return n, err
		}
		if n.shape == object {
			child.key = value.Content[i-1].Value
		}
		n.children = append(n.children, child)
	}
	return n, nil
}
