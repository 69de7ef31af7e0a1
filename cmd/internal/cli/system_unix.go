//go:build !windows

package cli

import (
	"errors"
	"os"
	"syscall"
	"time"
)

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// enableEscapes has nothing to do: a terminal here obeys escape codes.
func enableEscapes(*os.File) bool { return true }

// cpuTime returns the user and system time of all the process's threads so far.
func cpuTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}
