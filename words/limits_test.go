package words_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/words"
	"github.com/hangman/hangman/words/internal/format"
)

// endless repeats its text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestLimits(t *testing.T) {
	long := strings.Repeat("a", format.MaxLineBytes+1)
	mebibyte := strings.Repeat("a", 1<<20)
	for _, c := range []struct {
		file  io.Reader
		cause string
	}{
		{&endless{text: mebibyte}, "larger than 128 MiB"},
		{strings.NewReader(strings.Repeat(zip(t, mebibyte), 4096)), "larger than 128 MiB"},
		{strings.NewReader("apple\n" + long), "line 2 is longer than 64 KiB"},
		{strings.NewReader("apple," + long), "line 1 is longer than 64 KiB"},
		{strings.NewReader(`["` + long + `"]`), "item 1 is longer than 64 KiB"},
		{strings.NewReader(strings.Repeat("a\n", format.MaxEntries+1)), "more than 5 million lines"},
		{strings.NewReader(strings.Repeat("a,", format.MaxEntries+1)), "more than 5 million entries"},
		{strings.NewReader("[" + strings.Repeat(`"",`, format.MaxEntries+1) + `""]`), "more than 5 million JSON items"},
	} {
		_, err := words.Read(c.file, "big", words.Options{})
		assert.ErrorContains(t, err, c.cause)
	}
}

func TestOneLineMayBeLong(t *testing.T) {
	const n = format.MaxLineBytes / 2
	list, _ := mustRead(t, "list", strings.ReplaceAll(madeUp(n, "zz", english), "\n", ","))
	assert.Equal(t, n, list.Len())
}
