package message

// Kind is a code with its English text.
type Kind struct {
	Code Code
	Text string
}

// With is [Note] for this kind.
func (k Kind) With(values ...any) Message { return Note(k.Code, k.Text, values...) }

func (m Message) Error() string { return m.Text }
