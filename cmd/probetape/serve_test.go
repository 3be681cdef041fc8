//go:build unix

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// lifeFile is locked by every server process for as long as it lives. Unlike a
// process id, that tells nothing of zombies or of strangers.
const lifeFile = "alive"

// serve is the main function of a server process.
func serve(dir, name string, args []string) {
	life, err := os.Open(filepath.Join(dir, lifeFile))
	if err != nil || syscall.Flock(int(life.Fd()), syscall.LOCK_SH) != nil {
		os.Exit(1)
	}
	go func() { // What a failed test leaves behind ends with the test's folder.
		for ; err == nil; time.Sleep(time.Second) {
			_, err = os.Stat(life.Name())
		}
		os.Exit(1)
	}()
	s := fakemcp.New()
	switch name {
	case "sound":
	case "descendant":
		signal.Ignore(syscall.SIGTERM)
		os.NewFile(3, "ready").Close()
		select {}
	case "named":
		s.Info["name"] = args[0]
	case "stalling":
		stalling(s, dir)
	case "second-handshake":
		secondHandshake(s, args[0])
	case "http":
		serveHTTP(s, args[0], args[1])
	case "desk":
		desk(s, dir)
	case "bulky":
		bulky(s)
	case "leaky":
		leakOnStdio(s, args)
		return
	case "dying":
		dying(s, dir, args[0])
	default:
		hostileNamed(name).inject(s)
	}
	s.ServeStdio(os.Stdin, os.Stdout)
}

// stdio returns the arguments that name a server process as the target. The
// test fails if any of its processes outlives the binary.
func (b *bench) stdio(name string, args ...string) []string {
	b.Helper()
	self, err := os.Executable()
	if err != nil {
		b.Fatal(err)
	}
	life, err := os.Create(b.path(lifeFile))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		defer life.Close()
		b.eventually("all of the server's processes ended", func() bool {
			return syscall.Flock(int(life.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) == nil
		})
	})
	// The race detector would otherwise hold each exit for a second.
	return append([]string{"--env", "GORACE=atexit_sleep_ms=0", "--", self, "serve", b.dir, name}, args...)
}

// listen serves on loopback until the test ends.
func (b *bench) listen(h http.Handler) *httptest.Server {
	server := httptest.NewServer(h)
	b.Cleanup(server.Close)
	return server
}

// descend starts a process that ignores SIGTERM and holds the server's pipes.
func descend(attr *syscall.SysProcAttr) {
	ready, theirs, _ := os.Pipe()
	child := exec.Command(os.Args[0], "serve", os.Args[2], "descendant")
	child.Stdout, child.Stderr, child.ExtraFiles, child.SysProcAttr = os.Stdout, os.Stderr, []*os.File{theirs}, attr
	if child.Start() != nil {
		os.Exit(1)
	}
	theirs.Close()
	_, _ = ready.Read(make([]byte, 1))
}

// forever writes a text again and again, until the reader has gone.
func forever(write func(string) error, text string) {
	for block := strings.Repeat(text, 1+64<<10/len(text)); write(block) == nil; {
		continue
	}
}

func writeTo(f *os.File) func(string) error {
	return func(text string) error {
		_, err := f.WriteString(text)
		return err
	}
}
