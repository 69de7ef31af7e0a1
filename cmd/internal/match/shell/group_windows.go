package shell

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// tick is the unit of the times that Windows gives.
const tick = 100 * time.Nanosecond

func shellCommand(line string) *exec.Cmd {
	shell := cmp.Or(os.Getenv("ComSpec"), "cmd.exe")
	cmd := exec.Command(shell)
	// cmd.exe does not follow Go's quoting. With /s it drops the outer quotes and runs the rest as typed.
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: fmt.Sprintf(`"%s" /d /s /c "%s"`, shell, line)}
	return cmd
}

// quote needs no escapes: a path on Windows holds no quotation mark.
func quote(path string) string { return `"` + path + `"` }

// group is a job object. Windows kills its processes when its handle closes, so they die with this
// process even if that is killed without warning.
type group struct{ job windows.Handle }

func startInGroup(cmd *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job}
	// The process starts suspended, so that it can start no child before it is in the job. It gets its own process
	// group, so that Ctrl-C does not reach it.
	cmd.SysProcAttr.CreationFlags = windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP
	if err := cmd.Start(); err != nil {
		g.release()
		return nil, err
	}
	if err := g.adopt(uint32(cmd.Process.Pid)); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		g.release()
		return nil, err
	}
	return g, nil
}

// adopt puts a suspended process in the job, and lets it run.
func (g *group) adopt(pid uint32) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	var pinner runtime.Pinner
	defer pinner.Unpin()
	_, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		pinnedAddress(&pinner, &limits), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, pid)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)
	if err := windows.AssignProcessToJobObject(g.job, process); err != nil {
		return err
	}
	// ResumeThread needs the main thread's handle, which os/exec does not keep.
	status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(uintptr(process))
	if status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (g *group) kill() { _ = windows.TerminateJobObject(g.job, 1) }

// cpuTime returns the CPU time of all the job's processes. It ignores its argument, which covers only the shell.
func (g *group) cpuTime(*os.ProcessState) time.Duration {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64
		_            [2]int64
		_            [4]uint32
	}
	var pinner runtime.Pinner
	defer pinner.Unpin()
	// It fails only on a bad handle or size.
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation,
		pinnedAddress(&pinner, &accounting), uint32(unsafe.Sizeof(accounting)), nil)
	return time.Duration(accounting.user+accounting.kernel) * tick
}

func (g *group) release() { _ = windows.CloseHandle(g.job) }

// pinnedAddress returns an address that stays right until the pinner is unpinned. The job functions take an address
// as a plain number, which Go does not update when it moves a growing stack.
func pinnedAddress[T any](pinner *runtime.Pinner, value *T) uintptr {
	pinner.Pin(value)
	return uintptr(unsafe.Pointer(value))
}

// OwnCPUTime returns the user and system time of all this process's threads so far.
func OwnCPUTime() (time.Duration, error) {
	var created, exited, kernel, user windows.Filetime
	err := windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user)
	// Filetime.Nanoseconds would take these for dates.
	span := func(t windows.Filetime) time.Duration {
		return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * tick
	}
	return span(kernel) + span(user), err
}
