//go:build !windows

package cli

import (
	"errors"
	"syscall"
	"time"
)

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// cpuTime returns the user and system time of all the process's threads so far.
func cpuTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}
