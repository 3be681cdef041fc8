// Package sample reads the answers to the tool calls that a user wrote down. Capture makes
// them and analysis judges them, so both must read an answer in the same way.
package sample

import (
	"cmp"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/wire"
)

// Arguments returns the input, which is an empty object unless one was given.
func Arguments(c evidence.Sample) wire.Value { return wire.JSON(cmp.Or(c.Input, "{}")) }

// MaxAttempts bounds Retry.Attempts.
const MaxAttempts = 10
