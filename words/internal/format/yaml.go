package format

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxYAMLBytes bounds memory: the library builds a tree of the whole file, some 30 times its size.
const maxYAMLBytes = 8 << 20

var (
	// yamlStart matches a first line that a YAML file of words may have.
	yamlStart = regexp.MustCompile(`^(---$|%YAML|(- )?[\w "'-]+:( |$)|\[.*,)`)
	// beyondOutline matches what headings and bullets do not explain.
	beyondOutline = regexp.MustCompile(`(?m)^[^#\n]*: +[^ #\n]|^\[|\\`)
)

// readYAML reads a file that is called YAML, or that only YAML makes sense of.
func readYAML(d *document) ([]Entry, error) {
	declared := d.extension == ".yml" || d.extension == ".yaml"
	if !declared && (len(d.text) > maxYAMLBytes || !yamlStart.MatchString(d.opening())) {
		return nil, errNoFit
	}
	if !isNested(d.body) || !declared && !beyondOutline.MatchString(d.text) {
		return nil, errNoFit
	}
	entries, err := d.collectYAML()
	if err != nil && !declared {
		return nil, errNoFit
	}
	return entries, err
}

// isNested reports whether YAML has a list, or a mapping within a mapping. Lines of "word: 5" have
// neither, and are a table.
func isNested(text string) bool {
	marks := []string{"- ", "[", "{", ":\n "}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
}

func (d *document) collectYAML() ([]Entry, error) {
	if len(d.text) > maxYAMLBytes {
		return nil, fmt.Errorf("the YAML file is larger than %d MiB, which is the limit: save it as JSON, or with one word on each line", maxYAMLBytes>>20)
	}
	var root yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(d.text))
	if err := decoder.Decode(&root); err != nil {
		return nil, fmt.Errorf("this is not valid YAML: %+q", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	var next yaml.Node
	if err := decoder.Decode(&next); !errors.Is(err, io.EOF) && (err != nil || next.Content[0].Tag != "!!null") {
		return nil, errors.New("the YAML file goes on after its first document: keep one list of the words")
	}
	if root.Content[0].Kind == yaml.ScalarNode {
		return nil, errNoFit
	}
	return collect(appendYAML(nil, root.Content[0]), "YAML", d.notes)
}

// appendYAML appends a node as JSON. Every scalar becomes a string, since no, true and null are words here.
func appendYAML(out []byte, node *yaml.Node) []byte {
	var brackets string
	switch node.Kind {
	case yaml.ScalarNode:
		return appendJSONString(out, node.Value)
	case yaml.SequenceNode:
		brackets = "[]"
	case yaml.MappingNode:
		brackets = "{}"
	default: // an alias, whose words stand at its anchor
		return append(out, "null"...)
	}
	out = append(out, brackets[0])
	for i, child := range node.Content {
		isKey := node.Kind == yaml.MappingNode && i%2 == 0
		if i > 0 && (isKey || node.Kind == yaml.SequenceNode) {
			out = append(out, ',')
		}
		if isKey {
			out = append(appendJSONString(out, child.Value), ':')
		} else {
			out = appendYAML(out, child)
		}
	}
	return append(out, brackets[1])
}
