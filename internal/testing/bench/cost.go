//go:build bench

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"os/exec"
	"slices"
	"syscall"
	"time"
)

const rounds = 5

// cost is what a command took. Memory is its peak, in bytes.
type cost struct{ seconds, cpu, memory float64 }

func (c cost) String() string { return fmt.Sprintf("%.3f s, %.0f MB", c.seconds, c.memory/1e6) }

// once runs a command, which may exit 1 for its findings.
func once(command ...string) cost {
	var stderr bytes.Buffer
	cmd, began := exec.Command(command[0], command[1:]...), time.Now()
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		log.Fatalf("%v: %v\n%s", command, err, &stderr)
	}
	used := cmd.ProcessState
	return cost{time.Since(began).Seconds(), (used.UserTime() + used.SystemTime()).Seconds(),
		float64(used.SysUsage().(*syscall.Rusage).Maxrss) * 1024}
}

// medians runs the commands in turn, several times, and returns each one's median run by time.
func medians(commands ...[]string) []cost {
	runs := make([][]cost, len(commands))
	for range rounds {
		for i, command := range commands {
			runs[i] = append(runs[i], once(command...))
		}
	}
	var middle []cost
	for _, costs := range runs {
		slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.seconds, b.seconds) })
		middle = append(middle, costs[rounds/2])
	}
	return middle
}
