package capture

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"time"

	"github.com/probetape/probetape/evidence"
)

// Target names a server, by URL or by Command, and says how to reach it.
type Target struct {
	// Name labels the server in reports. By default its own name is used.
	Name string

	// Command starts a stdio server. {sandbox} in an argument or in Env becomes
	// the run's temporary folder.
	Command []string
	// Dir is the server's working folder. It defaults to the current one.
	Dir string
	// Env holds NAME=VALUE entries to add to a minimal environment.
	Env []string

	// URL is the endpoint of an HTTP server.
	URL string
	// Start, if set, is the command that runs the server for URL, with Dir and Env as for
	// Command. The run waits until the URL's port listens, and ends the process tree afterwards.
	Start []string
	// Transport is evidence.HTTP or evidence.SSE. Empty detects which.
	Transport evidence.Transport
	// Header is sent with every request to URL, and is recorded.
	Header http.Header
	// Credential is sent like Header, to URL alone, and is never recorded.
	Credential http.Header
	// RenewAuthorization, if set, is called when the server refuses the Authorization
	// header of Credential during a run. It returns the value to send from then on.
	// If Credential has no such header, it is also called for the first, with refused empty.
	RenewAuthorization func(ctx context.Context, refused string) (string, error)
	// RootCAs replaces the system's certificate authorities.
	RootCAs *x509.CertPool
	// ClientCertificate, if set, is presented to a server that asks for one.
	ClientCertificate *tls.Certificate

	// Roots are folders to name when the server asks for the client's roots. The
	// run's temporary folder is named too, unless the run has no use for it.
	Roots []string

	// Variables holds NAME=VALUE entries that were filled into the other
	// fields. They are redacted as those of Env are, and are not passed on.
	Variables []string
}

// Options say what a capture may do. The zero value calls no tool.
type Options struct {
	// Timeout bounds one request, and defaults to 10 seconds.
	Timeout time.Duration
	// ConnectTimeout bounds the server's start, and defaults to 3 minutes.
	ConnectTimeout time.Duration
	// MaxTime bounds the whole run, and defaults to 10 minutes.
	MaxTime time.Duration
	// Rate bounds the requests per second. At zero only the server's limiter slows the run.
	Rate float64

	// Consent allows probes with these effects. It is the caller's statement
	// that the server is theirs to test.
	Consent []evidence.Effect
	// Authorization holds the settings of the ownership proof and of OAuth probes.
	Authorization Authorization
	// Samples are tool calls to make. Giving one is the consent to make it.
	Samples []Sample
	// Scenarios run after the samples. Giving one is the consent to its calls.
	Scenarios []evidence.Scenario

	// Probes, unless nil, limits Run to the handshake, the listings, and these probes
	// with those that they build on. An analysis's policy tells which it needs.
	Probes []string

	// Progress, if set, is told in a few words what the run is doing.
	Progress func(activity string)
	// OnWait, if set, is told when the run waits before it repeats a request, and
	// what that was answered with. It may be called from several goroutines.
	OnWait func(wait time.Duration, answer string)
}

const (
	defaultTimeout        = 10 * time.Second
	defaultConnectTimeout = 3 * time.Minute
	defaultMaxTime        = 10 * time.Minute

	// limiterTimeouts is for how many timeouts a request is repeated that a limiter turns away.
	limiterTimeouts = 3
)
