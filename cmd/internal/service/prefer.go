package service

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// parsedList is a word list from a request, after parsing.
type parsedList struct {
	list  *words.List
	notes []game.Note // say what was skipped
}

// readList parses a field's text just as a word list's file is parsed. It goes through the readers' queue.
func (c *call) readList(ctx context.Context, field, text string) (parsedList, error) {
	return read(ctx, c, func() (p parsedList, err error) {
		options := words.Options{Beside: c.solver.List(), Noted: func(notes []game.Note) { p.notes = notes }}
		p.list, err = words.Read(strings.NewReader(text), "the list", options)
		return p, inField(field, err)
	})
}

// readPrefer reads an array of words and phrases, or the text of a word list in any format.
func (c *call) readPrefer(ctx context.Context, field TextOrArray) (err error) {
	text := listText(field)
	if strings.TrimSpace(text) == "" {
		return nil
	}
	p, remembered := c.solver.prefers.Get(text)
	if !remembered {
		if p, err = c.readList(ctx, "prefer", text); err != nil {
			return err
		}
		c.solver.prefers.Add(text, p)
	}
	c.options.Prefer = p.list
	c.notes = append(c.notes, p.notes...)
	return nil
}

// listText returns a field as the text of a word list's file. An array becomes a JSON array.
func listText(field TextOrArray) string {
	if len(field.Items) == 0 {
		return field.Text
	}
	array, _ := json.Marshal(field.Items) // marshalling strings cannot fail
	return string(array)
}
