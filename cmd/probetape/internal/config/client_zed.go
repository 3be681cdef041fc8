package config

import "github.com/probetape/probetape/internal/protocol/wire"

var zed = &client{
	top:    func(_ *topLevel, known fields) { known["context_servers"] = known["servers"] },
	entry:  zedEntry,
	expand: literally,
}

func zedEntry(s *Server, n node, known fields) {
	if n.Get("command").Is(wire.Object) { // As older releases wrote it.
		inner := fields{"path": known["command"], "args": known["args"], "env": known["env"]}
		known["command"] = func(n node) { n.readFields(inner, true) }
	}
	known["settings"] = ignored
	if n.Has("settings") && n.Get("command").Kind() <= wire.Null && !n.Has("url") {
		s.reach.missing = "is started by an extension of Zed, which probetape cannot run: add its command and args"
	}
}
