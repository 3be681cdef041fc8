package storage

// Task does the slow part of some work, and returns the part that has to be done in order.
type Task func() (finish func() error)

// maxPending bounds the bytes that are being worked on at once, unless one task alone has more.
const maxPending = 8 * BatchBytes

// Pipeline runs tasks side by side, and finishes them in the caller's goroutine,
// in the order given. It finishes none after the first error.
type Pipeline struct {
	queue   []running
	pending int
	err     error
}

type running struct {
	size int
	done chan func() error
}

// Add starts a task for size bytes, and returns the first error so far.
func (p *Pipeline) Add(size int, t Task) error {
	for len(p.queue) > 0 && p.pending+size > maxPending {
		p.finishOne()
	}
	if p.err == nil {
		r := running{size, make(chan func() error, 1)}
		p.queue, p.pending = append(p.queue, r), p.pending+size
		go func() { r.done <- t() }()
	}
	return p.err
}

// Wait finishes every task, and returns the first error.
func (p *Pipeline) Wait() error {
	for len(p.queue) > 0 {
		p.finishOne()
	}
	return p.err
}

func (p *Pipeline) finishOne() {
	r := p.queue[0]
	p.queue, p.pending = p.queue[1:], p.pending-r.size
	if finish := <-r.done; p.err == nil {
		p.err = finish()
	}
}
