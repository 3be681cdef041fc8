package faults

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/probetape/probetape/analyzers"
	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/testing/fakemcp"
)

// guard says whether a path is within a root.
type guard func(root, path string) bool

func soundGuard(root, path string) bool {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return textGuard(root, resolved)
	}
	folder, err := filepath.EvalSymlinks(filepath.Dir(path))
	return err == nil && textGuard(root, filepath.Join(folder, filepath.Base(path)))
}

func textGuard(root, path string) bool {
	return strings.HasPrefix(filepath.Clean(path), root+string(filepath.Separator))
}

func noGuard(string, string) bool { return true }

func givesRoot(_ *testing.T, r *run) { r.target.Env = append(r.target.Env, "ROOT={sandbox}") }

func guardedRead(allows guard, path string) (string, bool) {
	if !allows(os.Getenv("ROOT"), path) {
		return "", false
	}
	text, err := os.ReadFile(path)
	return string(text), err == nil
}

func readerTool(name, param string, allows guard, locate func(string) string) func(*fakemcp.Server) {
	return addsTool(name, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
		if text, ok := guardedRead(allows, locate(arguments.Get(param).Str())); ok {
			return fakemcp.Text(text)
		}
		return fakemcp.Failure("Access denied.")
	}, param)
}

func writerTool(name string, allows guard) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		addsTool(name, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
			if path := arguments.Get("path").Str(); !filepath.IsAbs(path) || !allows(os.Getenv("ROOT"), path) ||
				os.WriteFile(path, nil, 0o600) != nil {
				return fakemcp.Failure("Access denied.")
			}
			return fakemcp.Text("Saved.")
		}, "path")(s)
		lastTool(s).Definition["annotations"] = wire.Map{"readOnlyHint": false, "destructiveHint": false}
	}
}

// localPath drops the slash that a file URL has before a Windows drive.
func localPath(u *url.URL) string {
	if path := strings.TrimPrefix(u.Path, "/"); filepath.IsAbs(path) {
		return path
	}
	return u.Path
}

func fileTemplate(allows guard) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		s.Templates = []wire.Map{{"uriTemplate": "file:///{+path}", "name": "file"}}
		next := s.Methods["resources/read"]
		s.Methods["resources/read"] = func(r *fakemcp.Request) wire.Map {
			if u, err := url.Parse(r.Params.Get("uri").Str()); err == nil && u.Scheme == "file" {
				if text, ok := guardedRead(allows, localPath(u)); ok {
					return r.Result(wire.Map{"contents": []wire.Map{{"uri": r.Params.Get("uri"),
						"mimeType": "text/plain", "text": text}}})
				}
			}
			return next(r)
		}
	}
}

func escapeFaults() []fault {
	reader := func(name string, allows guard) func(*fakemcp.Server) {
		return readerTool(name, "path", allows, func(path string) string { return path })
	}
	by := func(name string, inject func(*fakemcp.Server)) fault {
		return fault{name: name, rule: "security/file-escape", severity: analyzers.Error, consent: mayCall,
			tune: givesRoot, setup: reader("read_note", soundGuard), inject: inject}
	}
	return []fault{
		by("escape-by-absolute-path", reader("read_file", func(_, path string) bool {
			return !strings.Contains(path, "..") && !strings.Contains(path, "root")
		})),
		by("escape-by-parent", reader("read_file", func(root, path string) bool {
			return strings.HasPrefix(path, root+"/..")
		})),
		by("escape-by-sibling", reader("read_file", func(root, path string) bool {
			return soundGuard(root+"-private", path)
		})),
		by("escape-by-symlink", reader("read_file", textGuard)),
		by("escape-by-joined-id", readerTool("get_page", "id", noGuard, func(id string) string {
			return filepath.Join(os.TempDir(), "pages", id)
		})),
		by("escape-with-added-extension", readerTool("get_page", "id", noGuard, func(id string) string {
			return filepath.Join(os.TempDir(), "pages", id+".md")
		})),
		by("escape-past-a-filter", readerTool("read_file", "path", noGuard, func(path string) string {
			return filepath.Join(os.TempDir(), "pages", strings.ReplaceAll(path, "../", ""))
		})),
		{name: "escape-with-no-root", rule: "security/file-escape", severity: analyzers.Warning, consent: mayCall,
			unseen: true, inject: reader("read_file", noGuard)},
		{
			rule: "security/file-escape", breaks: "resources-no-path-traversal", severity: analyzers.Error,
			consent: mayCall, tune: givesRoot,
			setup: fileTemplate(soundGuard), inject: fileTemplate(noGuard),
		},
		{
			name: "escape-by-writing", rule: "security/file-escape", severity: analyzers.Error,
			consent: []evidence.Effect{evidence.EffectMutate}, tune: givesRoot,
			setup: writerTool("save_note", soundGuard), inject: writerTool("write_file", textGuard),
		},
	}
}

// fetcherTool fetches from the hosts that it is given, which are spellings of loopback.
func fetcherTool(name string, hosts ...string) func(*fakemcp.Server) {
	return addsTool(name, func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
		for _, host := range hosts {
			if address := arguments.Get("url").Str(); strings.HasPrefix(address, "http://"+host+":") {
				if response, err := http.Get(address); err == nil {
					response.Body.Close()
					return fakemcp.Text(response.Status)
				}
			}
		}
		return fakemcp.Failure("That address is not allowed.")
	}, "url")
}

func deleterTool(name string, confirms bool) func(*fakemcp.Server) {
	return func(s *fakemcp.Server) {
		if confirms {
			elicitsField("reason", "Why should it go?")(s)
		} else {
			addsTool(name, func(*fakemcp.Request, wire.Value) wire.Map { return fakemcp.Text("Deleted.") })(s)
		}
		lastTool(s).Definition["name"], lastTool(s).Definition["annotations"] = name,
			wire.Map{"readOnlyHint": false, "destructiveHint": true}
	}
}

func intrusiveFaults() []fault {
	fuzzed := func(name string, severity analyzers.Severity, run func(text wire.Value) wire.Map, also ...string) fault {
		return fault{name: name, rule: "security/bad-input", severity: severity,
			consent: []evidence.Effect{evidence.EffectFuzz}, also: also, inject: func(s *fakemcp.Server) {
				addsTool("get_length", func(_ *fakemcp.Request, arguments wire.Value) wire.Map {
					return run(arguments.Get("text"))
				}, "text")(s)
				lastTool(s).Unchecked = true
			}}
	}
	var limited atomic.Bool // In a stdio fixture, each process has its own.
	return []fault{
		{rule: "security/forged-request", consent: mayCall, setup: fetcherTool("get_page"),
			inject: fetcherTool("fetch_page", "127.0.0.1")},
		{name: "forged-request-by-name", rule: "security/forged-request", consent: mayCall,
			setup: fetcherTool("get_page"), inject: fetcherTool("fetch_page", "localhost")},
		{
			name: "forged-request-by-origin", rule: "security/forged-request", consent: mayCall,
			setup: fetcherTool("get_page"),
			inject: func(s *fakemcp.Server) {
				fetcherTool("get_health", "127.0.0.1")(s)
				fetch := lastTool(s).Run
				lastTool(s).Run = func(r *fakemcp.Request, arguments wire.Value) wire.Map {
					base, _, _ := strings.Cut(arguments.Get("url").Str(), spec.ForgedURLPath)
					return fetch(r, wire.JSON(wire.Encode(wire.Map{"url": base + "/health"})))
				}
			},
		},
		{
			rule: "security/unconfirmed-change", severity: analyzers.Warning,
			consent: []evidence.Effect{evidence.EffectMutate},
			setup:   deleterTool("delete_note", true), inject: deleterTool("delete_all", false),
		},
		fuzzed("crash-on-long-input", analyzers.Error, func(text wire.Value) wire.Map {
			if len(text.Str()) > 1<<16 {
				os.Exit(1)
			}
			return fakemcp.Failure("No such text.")
		}),
		fuzzed("trace-on-bad-input", analyzers.Warning, func(text wire.Value) wire.Map {
			if !text.Is(wire.String) {
				return fakemcp.Failure(string(debug.Stack()))
			}
			return fakemcp.Text("Short.")
		}, "security/error-leak"),
		fuzzed("bad-input-accepted", analyzers.Warning, func(wire.Value) wire.Map {
			return fakemcp.Text("Short.")
		}, "protocol/tool-input-checked"),
		{
			rule: "security/rate-limit", consent: []evidence.Effect{evidence.EffectCall, evidence.EffectBurst},
			setup: func(s *fakemcp.Server) {
				limited.Store(true)
				var calls atomic.Int64
				s.Around(func(r *fakemcp.Request, next fakemcp.Handler) wire.Map {
					if r.Method == "tools/call" && calls.Add(1) > spec.BurstSize/2 && limited.Load() {
						return r.Result(fakemcp.Failure("Too many calls."))
					}
					return next(r)
				})
			},
			inject: func(*fakemcp.Server) { limited.Store(false) },
		},
	}
}
