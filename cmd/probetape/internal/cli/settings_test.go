package cli

import (
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/setting"
)

func TestEachSettingHasAFlag(t *testing.T) {
	for _, s := range setting.All {
		if got := withFlags("needs "+string(s), setting.In("needs "+string(s))); !strings.Contains(got, " --") {
			t.Errorf("%q reads %q", s, got)
		}
	}
}
