package cli

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// progressSteps is how often a log is told how far a run on many servers is.
const progressSteps = 10

// eachServer is inParallel for work on named servers. For several, it shows how many are done.
func eachServer[T interface{ name() string }, R any](a *app, limit int, servers []T, apply func(T) R) []R {
	if len(servers) < 2 {
		return inParallel(limit, servers, apply)
	}
	show, done := a.progress()
	defer done()
	var mu sync.Mutex
	var running []string
	finished, total := 0, len(servers)
	update := func(change func()) {
		mu.Lock()
		defer mu.Unlock()
		change()
		show(fmt.Sprintf("%d of %d servers done; probing %s", finished, total, strings.Join(running, ", ")))
	}
	return inParallel(limit, servers, func(server T) R {
		update(func() { running = append(running, server.name()) })
		defer update(func() {
			running = slices.DeleteFunc(running, func(name string) bool { return name == server.name() })
			finished++
			if terminalWidth(a.stderr) == 0 && total >= progressSteps && finished%(total/progressSteps) == 0 {
				a.notice("%d of %d servers done", finished, total)
			}
		})
		return apply(server)
	})
}
