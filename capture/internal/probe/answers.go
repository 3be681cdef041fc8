package probe

import "github.com/probetape/probetape/internal/protocol/wire"

// Answers returns the user's result for a request of the server, or Missing.
// It is called from the connection's goroutines.
type Answers func(method string, params wire.Value) wire.Value

// SetAnswers puts the user's answers before the harmless ones, until it is given nil.
func (r *Run) SetAnswers(answers Answers) { r.answers.Store(&answers) }

// resultFor returns the result for a request of the server, or nil if there is none.
func (r *Run) resultFor(method string, params wire.Value) wire.Map {
	if answers := r.answers.Load(); answers != nil && *answers != nil {
		if result, given := (*answers)(method, params).Decode().(wire.Map); given {
			return result
		}
	}
	return r.HarmlessResult(method)
}
