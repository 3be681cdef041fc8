package spelling

import "testing"

func TestNearest(t *testing.T) {
	choices := []string{"get_ticket", "get_tickets", "limit", "id"}
	for word, want := range map[string]string{
		"getTicket": "get_ticket", "get_tiket": "get_ticket", "get-tickets": "get_tickets", "lmiit": "limit",
		"lim": "", "limi": "limit", "idle": "", "put_marker": "",
	} {
		if got := Nearest(word, choices); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
