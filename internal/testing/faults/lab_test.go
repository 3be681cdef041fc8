//go:build linux && clients

package faults

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/probetape/probetape/internal/clients"
	"github.com/probetape/probetape/internal/testing/clientlab"
	"github.com/probetape/probetape/internal/testing/golden"
)

const (
	measuredFile = "../../clients/measured.tsv"
	// batchSize keeps the tools of one run below every client's limit.
	batchSize = 45
	// runsAtOnce is more than one because a run mostly waits for servers that never answer.
	runsAtOnce = 3
)

// TestRealClients runs the lab's fixtures through real clients, and compares what
// they lose with the client data. It reads these from the environment:
//
//	CLIENTS   ids with commas between them, each with an optional @VERSION; the default is all
//	FIXTURES  a pattern for "RULE FIXTURE SETUP", or "new" for those that the data lacks
//	UPDATE    write the measurements into the data
//	KEEP      a folder for what each run let through and printed
func TestRealClients(t *testing.T) {
	lab, err := clientlab.Open()
	if dir := os.Getenv("ISOLATED_LAB"); dir != "" {
		lab, err = clientlab.Lab{Dir: dir}, nil
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range chosenClients(t) {
		t.Run(c.ID, func(t *testing.T) {
			if os.Getenv("ISOLATED_LAB") != "" {
				measure(t, lab, c, chosenTrials(t, c, false))
				// Only a client that prefers the modern era can tell a server that lacks it from one that has it.
				if readTable(t).PrefersModern(c.ID, clients.Stdio) {
					measure(t, lab, c, chosenTrials(t, c, true))
				}
			} else if err := lab.Install(t.Context(), c.ID, c.version); err != nil {
				t.Fatal(err)
			} else {
				if !golden.Updating() { // An update rewrites the one file.
					t.Parallel()
				}
				rerunIsolated(t, lab, c)
			}
		})
	}
}

type pinned struct {
	clients.Client
	version string
}

func chosenClients(t *testing.T) (chosen []pinned) {
	versions := readTable(t).Versions
	names := cmp.Or(os.Getenv("CLIENTS"), strings.Join(slices.Sorted(maps.Keys(versions)), ","))
	for name := range strings.SplitSeq(names, ",") {
		id, version, _ := strings.Cut(name, "@")
		at := slices.IndexFunc(clients.All(), func(c clients.Client) bool { return c.ID == id })
		if at < 0 || versions[id] == "" {
			t.Fatalf("the lab cannot run %q: it has %s", id, slices.Sorted(maps.Keys(versions)))
		}
		chosen = append(chosen, pinned{clients.All()[at], cmp.Or(version, versions[id])})
	}
	return chosen
}

func rerunIsolated(t *testing.T, lab clientlab.Lab, c pinned) {
	env := []string{"ISOLATED_LAB=" + lab.Dir, "CLIENTS=" + c.ID + "@" + c.version}
	for _, name := range []string{"FIXTURES", "UPDATE", "KEEP"} {
		env = append(env, name+"="+os.Getenv(name))
	}
	cmd := clientlab.Isolate(t.Context(), env, os.Args[0], "-test.run=^TestRealClients$", "-test.timeout=0")
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		t.Fatalf("the run in a network namespace of its own failed: %v", err)
	}
}

// readTable reads the file, which is newer than the built-in table after an update.
func readTable(t *testing.T) clients.Table {
	text, err := os.ReadFile(measuredFile)
	if err != nil {
		t.Fatal(err)
	}
	return clients.ParseTable(string(text))
}

// measurement is what one run showed of one trial.
type measurement struct {
	effect clients.Effect
	// fellBack is set when a client that prefers the modern era used the legacy one with a server that has both.
	fellBack bool
}

// better picks the more trustworthy of two. On a busy machine a client may give up on the modern era,
// or on a server that it can use. Load never does the reverse.
func (m measurement) better(other measurement) measurement {
	if other.effect == clients.NotMeasured || m.fellBack == other.fellBack && m.effect < other.effect ||
		!m.fellBack && other.fellBack {
		return m
	}
	return other
}

// runBatches measures each batch in a run of its own, and keeps the better measurement of each trial.
func runBatches(t *testing.T, lab clientlab.Lab, c pinned, batches [][]trial, best map[clients.Trial]measurement) {
	var running sync.WaitGroup
	results, slots := make([][]measurement, len(batches)), make(chan struct{}, runsAtOnce)
	for i, batch := range batches {
		slots <- struct{}{}
		running.Go(func() {
			defer func() { <-slots }()
			t.Run(fmt.Sprint(len(batch), " fixtures"), func(t *testing.T) { results[i] = runBatch(t, lab, c, batch) })
			fmt.Printf("%s: run %d of %d is done\n", c.ID, i+1, len(batches))
		})
	}
	running.Wait()
	for i, batch := range batches {
		if results[i] == nil {
			t.FailNow()
		}
		for j, m := range results[i] {
			best[batch[j].key()] = m.better(best[batch[j].key()])
		}
	}
}

func measure(t *testing.T, lab clientlab.Lab, c pinned, trials []trial) {
	stored, best := readTable(t), map[clients.Trial]measurement{}
	// What load could explain, and the data does not have, is measured again among fewer servers.
	for size, doubtful := batchSize, trials; size >= batchSize/4; size /= 2 {
		runBatches(t, lab, c, batches(doubtful, size), best)
		doubtful = slices.DeleteFunc(slices.Clone(doubtful), func(trial trial) bool {
			m, was := best[trial.key()], stored.Effects[trial.key()][c.ID]
			return m.effect == was || !m.fellBack && m.effect <= max(was, clients.Unharmed)
		})
	}

	table := readTable(t)
	for _, trial := range trials {
		was, is := stored.Effects[trial.key()][c.ID], best[trial.key()].effect
		switch table.Set(trial.key(), c.ID, is); {
		case was == is:
		case !golden.Updating():
			t.Errorf("%s: the data says %q, and the client lost %q", trial, was, is)
		case was != clients.NotMeasured:
			fmt.Printf("%s: %s changes from %q to %q\n", c.ID, trial, was, is)
		}
	}
	if golden.Updating() {
		table.Versions[c.ID] = c.version
		maps.DeleteFunc(table.Effects, func(key clients.Trial, _ map[string]clients.Effect) bool {
			return !slices.ContainsFunc(allTrials(), func(trial trial) bool { return trial.key() == key })
		})
		golden.File(t, measuredFile, table.String())
	}
}

func chosenTrials(t *testing.T, c pinned, legacy bool) []trial {
	table, wanted := readTable(t), os.Getenv("FIXTURES")
	if c.version != table.Versions[c.ID] && wanted != "" && golden.Updating() {
		t.Fatal("a new version has to be measured on all fixtures")
	}
	pattern, err := regexp.Compile(wanted)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(slices.Clone(allTrials()), func(trial trial) bool {
		switch {
		case (trial.setup == clients.Legacy) != legacy:
			return true
		case wanted == "new":
			return table.Effects[trial.key()][c.ID] != clients.NotMeasured
		}
		return !pattern.MatchString(trial.String())
	})
}

// batches groups trials into runs. Those in one group go together, and with no others.
func batches(trials []trial, size int) (all [][]trial) {
	groups := map[string][]trial{}
	for _, trial := range trials {
		group := trial.group
		if trial.detail != "" {
			// A detail is looked for in all that a run let through, so a run may hold it only once.
			group += string(trial.setup)
		}
		groups[group] = append(groups[group], trial)
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		all = slices.AppendSeq(all, slices.Chunk(groups[group], size))
	}
	return all
}

// runBatch measures trials in one run, beside a sound server. If the client loses that one too,
// a fixture took the whole client down, and each half gets a run of its own.
func runBatch(t *testing.T, lab clientlab.Lab, c pinned, batch []trial) []measurement {
	trials := append([]trial{allTrials()[0]}, batch...)
	servers := make([]clientlab.Server, len(trials))
	for i, trial := range trials {
		server, stop := trial.start(t, clientlab.ServerName(i))
		defer stop()
		servers[i] = server
	}
	seen, err := lab.Run(t.Context(), c.ID, servers)
	if err != nil {
		t.Fatal(err)
	}
	keep(t, c, trials, seen)
	var all []measurement
	for i, trial := range trials {
		name := servers[i].Name
		all = append(all, measurement{trial.effect(name, seen),
			clients.Measured().PrefersModern(c.ID, trial.setup) && strings.Contains(seen.Text, legacyMark(name))})
	}
	switch half := len(batch) / 2; {
	case all[0].effect == clients.Unharmed:
		return all[1:]
	case len(batch) == 0:
		t.Fatalf("the client cannot use a sound server:\n%s", seen.Log)
	case len(batch) == 1:
		runBatch(t, lab, c, nil)
		return []measurement{{effect: clients.LosesServer}}
	default:
		return append(runBatch(t, lab, c, batch[:half]), runBatch(t, lab, c, batch[half:])...)
	}
	return nil
}

// start returns a client's entry for the trial. A server on HTTP runs until stop is called.
func (trial trial) start(t *testing.T, name string) (server clientlab.Server, stop func()) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := []string{self, serveArgument, trial.String(), name}
	if trial.setup != clients.HTTP && trial.setup != clients.SSE {
		return clientlab.Server{Name: name, Command: command}, func() {}
	}
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	stdout, err := cmd.StdoutPipe()
	if err = cmp.Or(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("%s did not start: %v", trial, err)
	}
	return clientlab.Server{Name: name, URL: strings.TrimSpace(url), SSE: trial.setup == clients.SSE}, func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
}

// effect says what the client lost of the trial's server.
func (trial trial) effect(name string, seen clientlab.Seen) clients.Effect {
	tools, arrived := len(trial.server(true).Tools), 0
	for i := range tools {
		if strings.Contains(seen.Text, mark(name, i)) {
			arrived++
		}
	}
	switch {
	case arrived == 0:
		return clients.LosesServer
	case len(seen.Tools[name]) < tools:
		return clients.LosesTool
	case arrived < tools:
		return clients.LosesResult
	case !strings.Contains(seen.Text, trial.detail):
		return clients.LosesDetail
	}
	return clients.Unharmed
}

func keep(t *testing.T, c pinned, trials []trial, seen clientlab.Seen) {
	dir := os.Getenv("KEEP")
	if dir == "" {
		return
	}
	var text strings.Builder
	for i, trial := range trials {
		name := clientlab.ServerName(i)
		fmt.Fprintln(&text, name, trial, trial.effect(name, seen), seen.Tools[name])
	}
	path := filepath.Join(dir, fmt.Sprintf("%s-%d.txt", c.ID, time.Now().UnixMilli()))
	if err := os.WriteFile(path, []byte(text.String()+seen.Log+"\n"+seen.Text), 0o600); err != nil {
		t.Fatal(err)
	}
}
