package format2

import (
	"reflect"
	"strconv"

	"github.com/probetape/probetape/cassettes/internal/lists"
	"github.com/probetape/probetape/evidence"
)

func packAbout(ev *evidence.ProbeEvidence) about {
	t := ev.Target
	return about{
		CapturedBy: ev.Version, Recorded: ev.Recorded, Trimmed: ev.Trimmed, Outcome: ev.Outcome, Reason: ev.Reason,
		Consent: ev.Consent,
		Target: target{
			Name: t.Name, Transport: t.Transport, URL: t.URL, Command: t.Command, Env: t.Env,
			Credentials: t.Credentials, Elsewhere: t.Elsewhere, Sandbox: t.Sandbox, Listener: t.Listener,
			Marks: lists.Map(t.Marks, packMark),
		},
		Connections: lists.Map(ev.Connections, func(c evidence.Connection) connection { return connection(c) }),
		Probes:      lists.Map(ev.Probes, func(p evidence.ProbeRun) probeRun { return probeRun(p) }),
		Canaries:    lists.Map(ev.Canaries, func(c evidence.Canary) canary { return canary(c) }),
	}
}

func unpackAbout(a about) *evidence.ProbeEvidence {
	t := a.Target
	return &evidence.ProbeEvidence{
		Version: a.CapturedBy, Recorded: a.Recorded, Trimmed: a.Trimmed, Outcome: a.Outcome, Reason: a.Reason,
		Consent: a.Consent,
		Target: evidence.Target{
			Name: t.Name, Transport: t.Transport, URL: t.URL, Command: t.Command, Env: t.Env,
			Credentials: t.Credentials, Elsewhere: t.Elsewhere, Sandbox: t.Sandbox, Listener: t.Listener,
			Marks: lists.Map(t.Marks, unpackMark),
		},
		Connections: lists.Map(a.Connections, func(c connection) evidence.Connection { return evidence.Connection(c) }),
		Probes:      lists.Map(a.Probes, func(p probeRun) evidence.ProbeRun { return evidence.ProbeRun(p) }),
		Canaries:    lists.Map(a.Canaries, func(c canary) evidence.Canary { return evidence.Canary(c) }),
	}
}

func packMark(m evidence.Mark) mark {
	stored := mark{Label: m.Label, Encoding: m.Encoding, Place: m.Place, Offset: m.Offset, Length: m.Length}
	if s := m.Session; s != nil {
		stored.Session = &sessionFacts{s.Length, strconv.Itoa(s.Distinct), s.Alphabet, s.CountsUp, s.Repeated}
	}
	return stored
}

func unpackMark(m mark) evidence.Mark {
	own := evidence.Mark{Label: m.Label, Encoding: m.Encoding, Place: m.Place, Offset: m.Offset, Length: m.Length}
	if s := m.Session; s != nil {
		distinct, _ := strconv.Atoi(s.Distinct) // What is no number was not measured.
		own.Session = &evidence.SessionFacts{Length: s.Length, Distinct: distinct, Alphabet: s.Alphabet,
			CountsUp: s.CountsUp, Repeated: s.Repeated}
	}
	return own
}

// mapStrings returns a copy of a value with each string converted, in the order of its fields.
func mapStrings[T any](value T, convert func(string) string) T {
	convertInPlace(reflect.ValueOf(&value).Elem(), convert)
	return value
}

func convertInPlace(v reflect.Value, convert func(string) string) {
	switch {
	case v.IsZero():
	case v.Kind() == reflect.String:
		v.SetString(convert(v.String()))
	case v.Kind() == reflect.Pointer:
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		convertInPlace(own.Elem(), convert)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for i := range v.Len() {
			convertInPlace(v.Index(i), convert)
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			convertInPlace(v.Field(i), convert)
		}
	}
}
