//go:build linux

package clientlab

import (
	"errors"
	"net"
	"os"
	"testing"
)

func TestOnlyLoopbackIsIsolated(t *testing.T) {
	loopback := net.Interface{Name: "lo", Flags: net.FlagUp | net.FlagLoopback}
	for name, c := range map[string]struct {
		other   net.Interface
		err     error
		refused bool
	}{
		"another interface is down":     {other: net.Interface{Name: "tunl0"}},
		"another interface is up":       {other: net.Interface{Name: "eth0", Flags: net.FlagUp}, refused: true},
		"the interfaces cannot be read": {err: os.ErrPermission, refused: true},
	} {
		err := checkIsolation([]net.Interface{loopback, c.other}, c.err)
		if errors.Is(err, ErrNotIsolated) != c.refused {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}
