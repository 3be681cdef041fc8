// Package credential finds the credential for a URL: in the user's header
// flags, or in a saved login. Its errors never quote a value.
package credential

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/redact"
)

// reserved are the headers that HTTP or the MCP transport sets.
var reserved = []string{
	"Host", "Content-Length", "Transfer-Encoding", "Expect", "Connection", "Keep-Alive", "Proxy-Connection", "Te",
	"Trailer", "Upgrade",
	"Proxy-Authenticate", "Proxy-Authorization", "Set-Cookie", "Content-Type", "Accept",
	spec.HeaderSession, spec.HeaderVersion, spec.HeaderLastEvent, spec.HeaderMethod, spec.HeaderName,
}

var (
	headerName  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^[-!#$%&'*+.^_`|~0-9A-Za-z]+$") })
	variableUse = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{[^}]*\}`) })
)

// Headers are those to send to the server's URL.
type Headers struct {
	// Public ones are recorded, and Secret ones never are.
	Public, Secret http.Header
	Warnings       []string
}

// Resolve reads 'Name: value' headers, which may use ${VAR}, the variable that
// holds a bearer token, and Name=VAR pairs.
func Resolve(literal []string, bearerEnv string, headerEnv []string, lookup func(string) (string, bool)) (Headers,
	error) {
	h, env := Headers{Public: http.Header{}, Secret: http.Header{}}, Environment(lookup)
	var errs *multierror.Error
	report := func(flag string, err error) {
		if err != nil {
			errs = multierror.Append(errs, fmt.Errorf("%s: %w", flag, err))
		}
	}
	if bearerEnv != "" {
		token, err := env.Token(bearerEnv)
		report("--bearer-env", err)
		h.Secret.Set("Authorization", "Bearer "+token)
	}
	for _, pair := range headerEnv {
		report("--header-env", h.addVariable(pair, env))
	}
	for _, header := range literal {
		report("--header", h.addLiteral(header, env))
	}
	return h, errs.ErrorOrNil()
}

func (h *Headers) addVariable(pair string, env Environment) error {
	name, variable, ok := strings.Cut(pair, "=")
	if !ok || variable == "" {
		return errors.New("write Name=VAR")
	}
	value, err := env.Secret(variable)
	if err != nil {
		return err
	}
	return h.add(h.Secret, name, value)
}

func (h *Headers) addLiteral(header string, env Environment) (err error) {
	name, written, ok := strings.Cut(header, ":")
	if !ok {
		return errors.New("write 'Name: value'")
	}
	written = strings.TrimSpace(written)
	secret := redact.LooksSecret(name)
	value := variableUse().ReplaceAllStringFunc(written, func(use string) string {
		variable := use[2 : len(use)-1]
		value, problem := env.value(variable)
		// Only a short value under two harmless names is taken for a mere setting.
		secret, err = secret || redact.LooksSecret(variable) || len(value) >= minSecret, errors.Join(err, problem)
		return value
	})
	switch {
	case err != nil:
		return err
	case !secret:
		return h.add(h.Public, name, value)
	}
	if err = h.add(h.Secret, name, value); err == nil && value == written {
		h.Warnings = append(h.Warnings,
			"the header "+name+" holds a credential as plain text: use ${VAR}, --bearer-env or --header-env")
	}
	return err
}

func (h *Headers) add(to http.Header, name, value string) error {
	switch name = http.CanonicalHeaderKey(name); {
	case !headerName().MatchString(name):
		return errors.New("a header's name may have only letters, digits and a few signs such as -")
	case slices.Contains(reserved, name):
		return fmt.Errorf("%s is reserved for HTTP or the MCP transport", name)
	case hasControl(value):
		return fmt.Errorf("the value of %s has a line break or another control character", name)
	case h.Secret[name] != nil, h.Public[name] != nil:
		return fmt.Errorf("%s is given twice", name)
	}
	to.Set(name, value)
	return nil
}
