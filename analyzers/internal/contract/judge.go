package contract

import (
	"slices"
	"strconv"
	"strings"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/sample"
	"github.com/probetape/probetape/internal/view"
)

// The statuses of a call that gives no verdict on its tool.
const (
	inconclusive = evidence.SampleStatus(rule.Inconclusive)
	notMeasured  = evidence.SampleStatus(rule.NotMeasured)
)

// SampleResult is a sample, judged.
type SampleResult struct {
	evidence.Sample
	Status evidence.SampleStatus
	// Reason explains any status but pass.
	Reason     string
	Attempts   []Attempt
	Assertions []Assertion
}

func (c SampleResult) subject() string { return strings.TrimSpace("tool:" + c.Tool + " " + c.Name) }

func (c SampleResult) last() Attempt { return c.Attempts[len(c.Attempts)-1] }

// Judge holds each sample against the recorded call with its tool and input.
// Samples that share both take those calls in turn.
func Judge(t *view.Traffic, samples []evidence.Sample) []SampleResult {
	if len(samples) == 0 {
		return nil
	}
	recorded := recordings(t)
	total, seen := map[string]int{}, map[string]int{}
	for _, s := range samples {
		total[s.Tool]++
	}
	var calls []SampleResult
	for _, s := range samples {
		c, key := SampleResult{Sample: s, Status: notMeasured}, sample.Key(s)
		if seen[s.Tool]++; s.Name == "" && total[s.Tool] > 1 {
			c.Name = "#" + strconv.Itoa(seen[s.Tool])
		}
		switch {
		case s.Unreviewed:
			c.Reason = "a sample is marked for review: read it, and remove its key `review`"
		case len(recorded[key]) == 0 || len(recorded[key][0].attempts) == 0:
			c.Reason = "the cassette has no call with a sample's input: capture again"
		default:
			c.judge(t, recorded[key][0])
			recorded[key] = recorded[key][1:]
		}
		calls = append(calls, c)
	}
	return calls
}

// judge fails a call on a broken assertion; else a status that was expected passes it.
func (c *SampleResult) judge(t *view.Traffic, r *recording) {
	c.Attempts = r.attempts
	last := c.last()
	if c.Reason = last.unfinished(t.Evidence); c.Reason != "" {
		c.Status = inconclusive
		return
	}
	// Its error would otherwise pass for the one that was expected.
	if last.Failed() && absent(t, c.Tool) {
		c.Status, c.Reason = evidence.SampleFail, "the tool is not listed, and the call got "+last.Describe()
		return
	}
	c.Status, c.Assertions = last.Status(c.Expect.WarnCodes), assertions(last, r.snippets, c.Expect)
	first := func(status rule.Status) int {
		return slices.IndexFunc(c.Assertions, func(a Assertion) bool { return a.Status == status })
	}
	switch broken, open := first(rule.Failed), first(rule.Inconclusive); {
	case broken >= 0:
		c.Status, c.Reason = evidence.SampleFail, "expected "+c.Assertions[broken].Expected
	case c.Status != evidence.SamplePass && c.Expect.Status == "":
		c.Reason = "the call got " + last.Describe()
	case open >= 0:
		c.Status, c.Reason = inconclusive, c.Assertions[open].Observed
	default:
		c.Status = evidence.SamplePass
	}
}

// wholeListing returns the first listing of tools that was followed to its end, or nil.
func wholeListing(t *view.Traffic) *view.Listing {
	listings := t.Listings(spec.Tools)
	if at := slices.IndexFunc(listings, func(l *view.Listing) bool { return l.Complete }); at >= 0 {
		return listings[at]
	}
	return nil
}

// absent reports whether the evidence shows that the server has no such tool.
func absent(t *view.Traffic, tool string) bool {
	return wholeListing(t) != nil && !slices.ContainsFunc(t.Items(spec.Tools), func(it *view.Item) bool {
		return it.Name == tool
	})
}
