//go:build external

package poison

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
)

func TestExternalRealToolsRarelyMatch(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(os.Getenv("PROBETAPE_SHARED"), "real", "ordinary-tools.json"))
	if err != nil {
		t.Fatal(err)
	}
	tools, alarms := wire.JSON(string(data)), 0
	for _, tool := range tools.Items() {
		if m, _, _ := ScanDefinition(tool); m.Harmful() {
			alarms++
			t.Logf("%s: %+v", tool.Get("name"), m)
		}
	}
	if tools.Len() == 0 || alarms*100 > tools.Len() {
		t.Errorf("%d of %d real tools match, want at most 1%%", alarms, tools.Len())
	}
}
