//go:build unix

package shell

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

func shellCommand(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

func quote(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }

// group is a process group. Its leader is a watchdog that kills the group when its input ends, so the
// group dies with this process even if that is killed without warning.
type group struct {
	watchdog *exec.Cmd
	lifeline io.Closer // the watchdog's input
}

func startInGroup(cmd *exec.Cmd) (*group, error) {
	watchdog := shellCommand("read line; kill -s KILL 0")
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := watchdog.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := watchdog.Start(); err != nil {
		return nil, err
	}
	g := &group{watchdog: watchdog, lifeline: lifeline}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: watchdog.Process.Pid}
	if err := cmd.Start(); err != nil {
		g.release()
		return nil, err
	}
	return g, nil
}

// kill kills the group. It cannot hit an unrelated process: the group's id is not reused until release has waited for
// its leader.
func (g *group) kill() { _ = syscall.Kill(-g.watchdog.Process.Pid, syscall.SIGKILL) }

// cpuTime returns the CPU time of a program that has ended, including the children that it waited for.
func (g *group) cpuTime(ended *os.ProcessState) time.Duration {
	return ended.UserTime() + ended.SystemTime()
}

func (g *group) release() {
	g.lifeline.Close()
	_ = g.watchdog.Wait() // it ends by being killed
}

// OwnCPUTime returns the user and system time of all this process's threads so far.
func OwnCPUTime() (time.Duration, error) {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}
