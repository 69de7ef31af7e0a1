// Package shell runs a command line that answers each line of its input with a line. None of that command's processes
// is left behind, however the calling process ends.
package shell

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

const (
	// MaxAnswerBytes leaves room for a hundred candidates of the longest phrase, all escaped.
	MaxAnswerBytes = 1 << 20
	// exitGrace is how long a program has to exit by itself once its input is closed.
	exitGrace = 2 * time.Second
)

// Process is a running command, in a group with every process that it starts. It takes one question at a time, and
// after an error it can only be closed.
type Process struct {
	cmd     *exec.Cmd
	group   *group
	in      io.WriteCloser
	out     *os.File
	answers *bufio.Scanner // of out
	exited  chan struct{}  // closed once cmd.ProcessState is set
	stuck   bool           // it was left in the middle of an answer
}

// Start runs a command line in the system's shell. Close the process when done.
func Start(command string, stderr io.Writer) (*Process, error) {
	// The pipe of cmd.StdoutPipe would close when the program exits, perhaps on an unread last answer.
	out, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	p := &Process{cmd: shellCommand(command), out: out, answers: bufio.NewScanner(out), exited: make(chan struct{})}
	p.answers.Buffer(nil, MaxAnswerBytes)
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = theirs, stderr, exitGrace
	p.in, err = p.cmd.StdinPipe()
	if err == nil {
		p.group, err = startInGroup(p.cmd)
	}
	if err != nil {
		out.Close()
		return nil, err
	}
	go func() {
		_ = p.cmd.Wait() // ProcessState says how it ended
		p.group.kill()   // otherwise a surviving child would keep the output open, which looks like a hang
		close(p.exited)
	}()
	return p, nil
}

// Ask sends a line to the program, and waits for a line in reply.
func (p *Process) Ask(ctx context.Context, question []byte, timeout time.Duration) ([]byte, error) {
	scanned := make(chan bool, 1)
	go func() {
		// A write fails only if the program has stopped reading. Its output, or the end of it, tells why.
		_, _ = fmt.Fprintf(p.in, "%s\n", question)
		scanned <- p.answers.Scan()
	}()
	select {
	case <-ctx.Done():
		p.stuck = true
		return nil, ctx.Err()
	case <-time.After(timeout):
		p.stuck = true
		return nil, fmt.Errorf("it timed out, with no answer in %v: does it end each line and flush it? --solver-timeout sets the limit", timeout)
	case ok := <-scanned:
		if !ok {
			return nil, p.whySilent()
		}
		return p.answers.Bytes(), nil
	}
}

// whySilent explains why no more lines come.
func (p *Process) whySilent() error {
	if errors.Is(p.answers.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("it answered with a line of more than %d MiB", MaxAnswerBytes>>20)
	}
	if !p.exitsSoon() {
		p.stuck = true
		return errors.New("it closed its output without an answer")
	}
	return fmt.Errorf("it exited without an answer (%v)", p.cmd.ProcessState)
}

func (p *Process) exitsSoon() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(exitGrace):
		return false
	}
}

// Close ends the program's input, kills its group if it does not end by itself, and returns the CPU time that it used.
func (p *Process) Close() time.Duration {
	p.in.Close()
	if p.stuck || !p.exitsSoon() {
		p.group.kill()
		_ = p.cmd.Process.Kill() // in case it has left the group
		<-p.exited
	}
	p.out.Close()
	defer p.group.release()
	return p.group.cpuTime(p.cmd.ProcessState)
}
