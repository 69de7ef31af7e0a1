package external

import (
	"io"
	"os"
	"os/exec"
	"time"
)

// process is a shell command with pipes to it, in a group with every process that it starts.
type process struct {
	cmd    *exec.Cmd
	group  *group
	in     io.WriteCloser
	out    *os.File
	exited chan struct{} // closed once cmd.ProcessState is set
}

func startProcess(command string, stderr io.Writer) (*process, error) {
	// The pipe of cmd.StdoutPipe would close when the program exits, perhaps on an unread last answer.
	out, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	p := &process{cmd: shellCommand(command), out: out, exited: make(chan struct{})}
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
		p.group.kill()   // or a child that outlives it would keep its output open, like a hang
		close(p.exited)
	}()
	return p, nil
}

func (p *process) exitsWithin(patience time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(patience):
		return false
	}
}

// stop ends the program's input, kills its group after the grace, and returns its CPU time.
func (p *process) stop(grace time.Duration) time.Duration {
	p.in.Close()
	if !p.exitsWithin(grace) {
		p.group.kill()
		_ = p.cmd.Process.Kill() // in case it has left the group
		<-p.exited
	}
	p.out.Close()
	defer p.group.release()
	return p.group.cpuTime(p.cmd.ProcessState)
}
