// Package proxy stands between a real client and a server. It passes bytes on
// as they come and writes them to the log, each before the other side sees it.
package proxy

import (
	"bufio"
	"fmt"
	"sync"

	"github.com/probetape/probetape/capture/internal/conn"
	"github.com/probetape/probetape/capture/internal/eventlog"
	"github.com/probetape/probetape/evidence"
)

var errLongFrame = fmt.Errorf("one message was longer than the limit of %d MiB", conn.MaxFrame>>20)

// Recorder is a log that stops at a limit, while the session goes on.
type Recorder struct {
	Log *eventlog.Log
	// OnStop is told why the recording stopped, once.
	OnStop func(why error)

	mu      sync.Mutex
	stopped error
	conns   sync.Map // evidence.Connection, by its ID
}

// OnEvent has each event shown to a function as it is stored, with its connection.
func (t *Recorder) OnEvent(see func(evidence.Connection, evidence.Event)) {
	t.Log.OnEvent = func(e evidence.Event) {
		c, _ := t.conns.Load(e.Conn)
		see(c.(evidence.Connection), e)
	}
}

func (t *Recorder) connect(transport evidence.Transport) int {
	id := t.Log.Connect(transport)
	t.conns.Store(id, evidence.Connection{ID: id, Transport: transport})
	return id
}

// Stopped returns the limit that was reached, or nil.
func (t *Recorder) Stopped() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.stopped
}

// Stop ends the recording.
func (t *Recorder) Stop(why error) {
	t.mu.Lock()
	first := t.stopped == nil
	if first {
		t.stopped = why
	}
	t.mu.Unlock()
	if first {
		t.OnStop(why)
	}
}

func (t *Recorder) add(e evidence.Event) int {
	if t.Stopped() != nil {
		return 0
	}
	return t.Log.Add(e)
}

func (t *Recorder) stopAtLongFrame(connID int) {
	t.add(evidence.Event{Conn: connID, Kind: evidence.Limit, Data: errLongFrame.Error()})
	t.Stop(errLongFrame)
}

// cutter is a writer that logs a stream in whole frames, since half a secret
// could not be redacted. It never fails.
type cutter struct {
	recorder *Recorder
	event    evidence.Event // what each frame's event is, but for its Data
	split    bufio.SplitFunc
	held     []byte
}

func (c *cutter) Write(chunk []byte) (int, error) {
	if c.recorder.Stopped() != nil {
		c.held = nil
		return len(chunk), nil
	}
	c.held = append(c.held, chunk...)
	for len(c.held) > 0 {
		length, _, _ := c.split(c.held, false)
		if length > conn.MaxFrame || (length == 0 && len(c.held) > conn.MaxFrame) {
			c.recorder.stopAtLongFrame(c.event.Conn)
		}
		if length == 0 {
			break
		}
		c.log(length)
	}
	return len(chunk), nil
}

// flush logs what is left when the stream ends.
func (c *cutter) flush() {
	if len(c.held) > 0 {
		c.log(len(c.held))
	}
}

func (c *cutter) log(length int) {
	e := c.event
	e.Data, c.held = string(c.held[:length]), c.held[length:]
	c.recorder.add(e)
}
