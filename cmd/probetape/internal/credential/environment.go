package credential

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/probetape/probetape/internal/redact"
)

// minSecret is the least length of a credential. A shorter one could not be
// told from ordinary text, and so could not be redacted everywhere.
const minSecret = 8

var (
	variableName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z_]\w*$`) })
	// usualName is words in one case, as no token is. Many tokens are valid names.
	usualName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(_?[A-Z]{1,16}\d{0,2}(_[A-Z\d]{1,16})*|[a-z]{1,16}(_[a-z]{1,16})*)$`)
	})
)

// Environment looks variables up, as os.LookupEnv does.
type Environment func(name string) (string, bool)

func (env Environment) value(name string) (string, error) {
	value, set := env(name)
	switch {
	case !variableName().MatchString(name):
		return "", errors.New("give the name of an environment variable, not its value")
	case !set && (!usualName().MatchString(name) || redact.New().Text(name) != name):
		return "", errors.New("no variable has that name, which is not shown since it may be the credential itself")
	case strings.TrimSpace(value) == "":
		return "", fmt.Errorf("the variable %s is not set, or is empty", name)
	case hasControl(value):
		return "", fmt.Errorf("the variable %s has a line break or another control character in it; a file with CRLF "+
			"line ends leaves one", name)
	}
	return strings.TrimSpace(value), nil
}

// Secret reads a variable that holds a credential.
func (env Environment) Secret(name string) (string, error) {
	value, err := env.value(name)
	if err == nil && len(value) < minSecret {
		return "",
			fmt.Errorf("the variable %s has fewer than %d characters, too few to be redacted safely", name, minSecret)
	}
	return value, err
}

// Token reads a variable that holds a bearer token.
func (env Environment) Token(name string) (string, error) {
	value, err := env.Secret(name)
	if strings.HasPrefix(strings.ToLower(value), "bearer ") {
		return "", fmt.Errorf("the variable %s must hold the token alone, without the word Bearer", name)
	}
	return value, err
}

func hasControl(value string) bool { return strings.ContainsFunc(value, unicode.IsControl) }
