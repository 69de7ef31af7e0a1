package service

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/hangman/hangman/words"
)

// preferred is a pasted list as it was read.
type preferred struct {
	list *words.List
	note string // what was skipped, if anything was
}

// readList reads a list as a file of the same text is read.
func (c *call) readList(text string) (read preferred, err error) {
	options := words.Options{Beside: c.solver.List(), Warn: func(note string) { read.note = note }}
	read.list, err = words.Read(strings.NewReader(text), "the list", options)
	return read, err
}

// readPrefer reads an array of words and phrases, or the text of a word list in any format.
func (c *call) readPrefer(ctx context.Context, field json.RawMessage) error {
	text, err := listText(field)
	if err != nil || strings.TrimSpace(text) == "" {
		return err
	}
	read, remembered := c.solver.prefers.Get(text)
	if !remembered {
		err = c.read(ctx, func() (err error) {
			read, err = c.readList(text)
			return inField("prefer", err)
		})
		if err != nil {
			return err
		}
		c.solver.prefers.Add(text, read)
	}
	c.options.Prefer = read.list
	if read.note != "" {
		c.notes = append(c.notes, read.note)
	}
	return nil
}

// listText returns the field as the text of a file.
func listText(field json.RawMessage) (text string, err error) {
	if field == nil || json.Unmarshal(field, &text) == nil {
		return text, nil
	}
	var entries []string
	if json.Unmarshal(field, &entries) != nil {
		return "", badField("prefer", "must be an array of strings, or the text of a word list")
	}
	if len(entries) == 0 {
		return "", nil
	}
	return string(field), nil
}
