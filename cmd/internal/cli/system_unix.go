//go:build !windows

package cli

import (
	"errors"
	"os"
	"syscall"
)

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// enableEscapes has nothing to do: a terminal here obeys escape codes.
func enableEscapes(*os.File) bool { return true }
