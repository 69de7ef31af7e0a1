// Package message makes a note or an error a stable code with arguments, so that each client can word it in its own
// way. Its English text names no flag: the terminal adds its flags, and the page has a text for each code.
//
// Write the code and the text as literals where the message is made. A test finds them there, and checks that the
// page can say each in all its languages.
package message

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Code is a stable name for the cause of a note or an error. Programs script against it.
type Code string

// Args holds the values that a message tells of, by their names.
type Args map[string]string

// Message is a note, or the cause of an error.
type Message struct {
	Code Code   `json:"code"`           // a stable name for what it says
	Args Args   `json:"args,omitempty"` // the values that it tells of, by their names
	Text string `json:"text"`           // in English
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Note returns a message. In its English text, {name} stands for an argument. The values go with the names in the
// order of their first use. Each becomes [Plain] text.
func Note(code Code, text string, values ...any) Message {
	args := Args{}
	for _, braced := range placeholder.FindAllString(text, -1) {
		name := nameIn(braced)
		if _, known := args[name]; !known {
			args[name] = Plain(fmt.Sprint(values[len(args)]))
		}
	}
	return Message{code, args, args.Fill(text)}
}

// Fill replaces each {name} in a text by its argument.
func (a Args) Fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(braced string) string { return a[nameIn(braced)] })
}

func nameIn(braced string) string { return braced[1 : len(braced)-1] }

// Join returns the English of several notes as one line.
func Join(notes []Message) string {
	texts := make([]string, len(notes))
	for i, note := range notes {
		texts[i] = note.Text
	}
	return strings.Join(texts, "; ")
}

type codedError struct{ Message }

func (e *codedError) Error() string { return e.Text }

// Error is [Note] for an error.
func Error(code Code, text string, values ...any) error {
	return &codedError{Note(code, text, values...)}
}

// Of returns the message in an error's chain. It has no code if there is none.
func Of(err error) Message {
	if coded, found := errors.AsType[*codedError](err); found {
		return coded.Message
	}
	return Message{}
}
