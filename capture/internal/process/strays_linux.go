package process

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
)

func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// EndStrays kills descendants that left their process group. They are known by
// a NAME=VALUE entry that is unique to the run and that they inherited.
func EndStrays(entry string) {
	procs, _ := os.ReadDir("/proc")
	for _, proc := range procs {
		pid, err := strconv.Atoi(proc.Name())
		if err != nil {
			continue
		}
		if env, err := os.ReadFile("/proc/" + proc.Name() + "/environ"); err == nil &&
			bytes.Contains(env, []byte(entry+"\x00")) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}
