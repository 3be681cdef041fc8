package toolname

import (
	"strings"
	"testing"

	"github.com/probetape/probetape/internal/protocol/wire"
)

const (
	marked       = `,"annotations":{"readOnlyHint":true}`
	withDefaults = `,"annotations":{"readOnlyHint":true,"destructiveHint":true,"idempotentHint":false,` +
		`"openWorldHint":true}`
)

func TestLooksReadOnly(t *testing.T) {
	for _, c := range []struct {
		names, annotations string
		want               bool
	}{
		{"read_file listCommits get-build-log bing_search notes.get HTTPGetURL list get_settings " +
			"list_deployments list_deleted_items", "", true},
		{"weather directory_tree shuffle_list mark_read get_and_delete find_and_merge get_or_create check_out " +
			"search_and_replace query resolve_comment", "", false},
		{"weather directory_tree get-env get_run count_words preview_link parse_email", marked, true},
		{"delete_all deleteall DeleteUser sendEmail run_command unlock_door recreate_index git_push " +
			"list_then_archive get_x_reset review_and_merge preview_delete", marked, false},
		{"get_user echo", withDefaults, true},
		{"weather delete_user", withDefaults, false},
		{"get_user", `,"annotations":{"readOnlyHint":false}`, false},
		{"get_user", `,"annotations":{"readOnlyHint":"true"}`, false},
		{"get_user", `,"annotations":{"readOnlyHint":true,"destructiveHint":true}`, false},
	} {
		for name := range strings.FieldsSeq(c.names) {
			if got := LooksReadOnly(wire.JSON(`{"name":"` + name + `"` + c.annotations + `}`)); got != c.want {
				t.Errorf("%s%s: read-only is %v", name, c.annotations, got)
			}
		}
	}
}
