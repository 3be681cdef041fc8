package process

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// tree is a job object. Windows ends its processes when the last handle
// closes, so they also end when probetape is killed.
type tree struct{ job windows.Handle }

func startTree(cmd *exec.Cmd) (tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if ext := strings.ToLower(filepath.Ext(cmd.Path)); ext == ".cmd" || ext == ".bat" {
		system, err := windows.GetSystemDirectory()
		if err != nil {
			return tree{}, fmt.Errorf("find cmd.exe: %w", err)
		}
		if cmd.SysProcAttr.CmdLine, err = batchLine(cmd.Path, cmd.Args[1:]); err != nil {
			return tree{}, err
		}
		cmd.Path = filepath.Join(system, "cmd.exe")
	}
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return tree{}, fmt.Errorf("create a job object: %w", err)
	}
	t := tree{job}
	if err := t.adopt(cmd); err != nil {
		t.kill()
		return tree{}, err
	}
	return t, nil
}

func (t tree) adopt(cmd *exec.Cmd) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	if _, err := windows.SetInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return fmt.Errorf("configure the job object: %w", err)
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	handle, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false,
		uint32(cmd.Process.Pid))
	if err == nil {
		defer windows.CloseHandle(handle)
		err = windows.AssignProcessToJobObject(t.job, handle)
	}
	if err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		return fmt.Errorf("put the server in a job object: %w", err)
	}
	return nil
}

// interrupt terminates the job, since Windows has no signal that asks.
func (t tree) interrupt() { _ = windows.TerminateJobObject(t.job, 1) }

func (t tree) kill() { _ = windows.CloseHandle(t.job) }

// EndStrays has nothing to do here: no descendant can leave the job.
func EndStrays(string) {}
