package cli

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA)
}

// enableEscapes turns on a console's virtual-terminal processing, and reports whether the console now
// obeys escape codes. One from before Windows 10, or in legacy mode, refuses.
func enableEscapes(console *os.File) bool {
	handle := windows.Handle(console.Fd())
	// Input has no screen buffer and shows nothing. The same bits of its mode mean other things.
	var screen windows.ConsoleScreenBufferInfo
	if windows.GetConsoleScreenBufferInfo(handle, &screen) != nil {
		return true
	}
	var mode uint32
	if windows.GetConsoleMode(handle, &mode) != nil {
		return false
	}
	const escapes = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	return mode&escapes == escapes || windows.SetConsoleMode(handle, mode|escapes) == nil
}
