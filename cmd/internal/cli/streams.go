package cli

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/hangman/hangman/internal/message"
)

// streams are a command's standard streams. Results go to out; progress, warnings and errors to err.
type streams struct {
	in       io.Reader
	out, err io.Writer
}

// say writes one line to standard error. File names and words in it cannot control the terminal.
func (s streams) say(format string, args ...any) {
	fmt.Fprintln(s.err, message.Plain(fmt.Sprintf(format, args...)))
}

func (s streams) warn(message string) { s.say("warning: %s", message) }

// open opens a file, or standard input for [stdinPath].
func (s streams) open(path string) (io.ReadCloser, error) {
	if path == stdinPath {
		return io.NopCloser(s.in), nil
	}
	return os.Open(path)
}

// isTerminal reports whether a reader or writer is a terminal that can redraw a line. One that
// would print escape codes as text does not count, and is treated as a pipe.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
}

// isKeyboard reports whether a person types the input, even at a terminal that cannot redraw.
func isKeyboard(in io.Reader) bool {
	file, ok := in.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// colour reports whether results may be coloured (https://no-color.org).
func (s streams) colour() bool { return isTerminal(s.out) && os.Getenv("NO_COLOR") == "" }
