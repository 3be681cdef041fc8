package capture

import (
	"fmt"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/setting"
)

// SettingError is an error that some of the caller's settings have caused, or would avoid.
type SettingError struct {
	// Settings are those that the error's text refers to.
	Settings []evidence.Setting
	cause    error
}

func (e *SettingError) Error() string { return e.cause.Error() }
func (e *SettingError) Unwrap() error { return e.cause }

// withSettings returns an error as a SettingError if it refers to any.
func withSettings(err error) error {
	if settings := setting.In(fmt.Sprint(err)); settings != nil {
		return &SettingError{settings, err}
	}
	return err
}
