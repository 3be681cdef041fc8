// Package process starts a server and makes sure that its whole tree ends.
package process

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// termGrace is how long a tree may take to end by itself once it is told to.
const termGrace = 500 * time.Millisecond

// Spec says how to start a server.
type Spec struct {
	Command []string
	Dir     string
	// Env is the whole environment, as NAME=VALUE.
	Env []string
}

// Process is a running server. Its pipes stay readable after it has exited.
type Process struct {
	Stdin          io.WriteCloser
	Stdout, Stderr io.ReadCloser

	cmd    *exec.Cmd
	tree   tree
	exited chan struct{}
	end    sync.Once
}

// Start launches the server in a process tree of its own.
func Start(spec Spec) (*Process, error) {
	cmd := exec.Command(spec.program(), spec.Command[1:]...)
	cmd.Args[0], cmd.Dir, cmd.Env = spec.Command[0], spec.Dir, spec.Env
	p := &Process{cmd: cmd, exited: make(chan struct{})}

	// The pipes of exec.Cmd close at exit, which would lose the last output.
	var ours, theirs [3]*os.File
	defer closeAll(&theirs)
	for i := range ours {
		r, w, err := os.Pipe()
		if err != nil {
			closeAll(&ours)
			return nil, fmt.Errorf("make a pipe: %w", err)
		}
		if ours[i], theirs[i] = r, w; i == 0 {
			ours[i], theirs[i] = w, r
		}
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirs[0], theirs[1], theirs[2]
	p.Stdin, p.Stdout, p.Stderr = ours[0], ours[1], ours[2]

	var err error
	if p.tree, err = startTree(cmd); err != nil {
		closeAll(&ours)
		return nil, err
	}
	go func() {
		_ = cmd.Wait() // Status reports it.
		close(p.exited)
	}()
	return p, nil
}

func closeAll(files *[3]*os.File) {
	for _, f := range files {
		if f != nil {
			f.Close()
		}
	}
}

// Exited is closed when the process that was started has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Status waits for the end of the process, and returns it in words and as a code.
func (p *Process) Status() (text string, code int) {
	<-p.exited
	return p.cmd.ProcessState.String(), p.cmd.ProcessState.ExitCode()
}

// Wait reports whether the process ends within the given time.
func (p *Process) Wait(limit time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(limit):
		return false
	}
}

// End asks the tree to stop, then kills what is left of it. It is needed even
// after the process has exited, since its children may not have.
func (p *Process) End() {
	p.end.Do(func() {
		p.tree.interrupt()
		p.Wait(termGrace)
		p.tree.kill()
		<-p.exited
	})
}
