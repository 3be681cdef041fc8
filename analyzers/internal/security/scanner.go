package security

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/probetape/probetape/analyzers/internal/poison"
	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

// scanner gathers texts and then scans them on every core, each distinct one
// once, since a capture repeats most of them.
type scanner struct {
	scan     func(string) (poison.Match, bool)
	distinct map[string]func() (poison.Match, bool)
	passages []passage
}

type passage struct {
	at      view.Witness
	subject string
	match   func() (poison.Match, bool)
}

func newScanner(scan func(string) (poison.Match, bool)) *scanner {
	return &scanner{scan: scan, distinct: map[string]func() (poison.Match, bool){}}
}

func (s *scanner) add(at view.Witness, subject string, text wire.Value) {
	match := s.distinct[text.Raw()]
	if match == nil {
		match = sync.OnceValues(func() (poison.Match, bool) { return s.scan(text.Str()) })
		s.distinct[text.Raw()] = match
	}
	s.passages = append(s.passages, passage{at, subject, match})
}

// judge reports in the order of add.
func (s *scanner) judge(p *rule.Pass) {
	var workers sync.WaitGroup
	var next atomic.Int64
	for range min(runtime.GOMAXPROCS(0), len(s.distinct)) {
		workers.Go(func() {
			defer func() { _ = recover() }() // match panics again below, where the runner sees it.
			for i := next.Add(1); i <= int64(len(s.passages)); i = next.Add(1) {
				s.passages[i-1].match()
			}
		})
	}
	workers.Wait()
	for _, text := range s.passages {
		if m, found := text.match(); found {
			p.Fail(text.at, poisonFinding(text.subject, m))
		} else {
			p.OK(text.at)
		}
	}
}
