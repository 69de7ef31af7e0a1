// Package message gives each note and error a stable code and named arguments, so that each client can word it in its
// own way. A message's English text names no command-line flag: the terminal adds the flags, and the web page has its
// own text for each code.
//
// Write the code and the text as literals where the message is made. A test finds them there, and checks that the web
// page has a text for each code in all its languages.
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

// Note returns a message with an English text, in which {name} stands for an argument. The values are matched to the
// names in the order in which the names first appear. Each value is passed through [Plain].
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

// Join returns the English texts of several notes as one line.
func Join(notes []Message) string {
	texts := make([]string, len(notes))
	for i, note := range notes {
		texts[i] = note.Text
	}
	return strings.Join(texts, "; ")
}

type codedError struct{ Message }

func (e *codedError) Error() string { return e.Text }

// Error returns an error that carries a message. Its arguments are as for [Note].
func Error(code Code, text string, values ...any) error {
	return &codedError{Note(code, text, values...)}
}

// Of returns the first message in an error's chain, or the zero Message if there is none.
func Of(err error) Message {
	if coded, found := errors.AsType[*codedError](err); found {
		return coded.Message
	}
	return Message{}
}
