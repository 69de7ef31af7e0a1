// Package message makes a note or an error a stable code with arguments, so that each client can word it in its own
// way. Its English text names no flag and no field: the terminal adds its flags, and the page has its own texts.
package message

import (
	"fmt"
	"regexp"
)

// Code is a stable name for the cause of a note or an error. Programs script against it.
type Code string

// Args holds the values that a message tells of, by their names.
type Args map[string]string

// Kind is a code with its English text, in which {name} stands for an argument.
type Kind struct {
	Code Code
	Text string
}

// Message is a note or an error.
type Message struct {
	Kind
	Args Args
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// With returns a message of this kind. The values go with the text's placeholders, in the order of their first use.
func (k Kind) With(values ...any) Message {
	args := Args{}
	for _, braced := range placeholder.FindAllString(k.Text, -1) {
		name := nameIn(braced)
		if _, known := args[name]; !known {
			args[name] = fmt.Sprint(values[len(args)])
		}
	}
	return Message{k, args}
}

// Error returns the message in English.
func (m Message) Error() string { return m.Args.Fill(m.Text) }

// Fill replaces each {name} in a text by its argument.
func (a Args) Fill(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(braced string) string { return a[nameIn(braced)] })
}

func nameIn(braced string) string { return braced[1 : len(braced)-1] }
