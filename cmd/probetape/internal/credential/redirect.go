package credential

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"

	"github.com/probetape/probetape/internal/protocol/origin"
)

// listen opens the port to which the browser returns, and gives the redirect URI with that port in it.
func (l Login) listen() (net.Listener, *url.URL, error) {
	redirect, err := url.Parse(cmp.Or(l.RedirectURI, "http://127.0.0.1/callback"))
	if err != nil || redirect.Scheme != "http" || !origin.Loopback(redirect.String()) {
		return nil, nil, errors.New("the redirect URI must be plain http to this machine, such as " +
			"http://localhost:8765/callback")
	}
	host := redirect.Hostname()
	if net.ParseIP(host) == nil {
		host = "127.0.0.1" // Browsers try both addresses of localhost.
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, cmp.Or(redirect.Port(), strconv.Itoa(l.Port))))
	if err != nil {
		return nil, nil, fmt.Errorf("listen for the browser's return: %w", err)
	}
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	redirect.Host = net.JoinHostPort(redirect.Hostname(), port)
	return listener, redirect, nil
}

// awaitBrowser returns the query of the authorization response. Any page can
// send the browser here, so a request without the state ends nothing.
func awaitBrowser(ctx context.Context, listener net.Listener, path, state string) (url.Values, error) {
	answers := make(chan url.Values, 1)
	server := &http.Server{ReadHeaderTimeout: requestTime,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != path || r.URL.Query().Get("state") != state {
				http.NotFound(w, r)
				return
			}
			const text = "You can close this page. probetape goes on in the terminal.\n"
			// The page has to be whole before the server is closed.
			w.Header().Set("Content-Length", fmt.Sprint(len(text)))
			_, _ = io.WriteString(w, text)
			_ = http.NewResponseController(w).Flush()
			select {
			case answers <- r.URL.Query():
			default:
			}
		})}
	defer server.Close()
	go func() { _ = server.Serve(listener) }()
	select {
	case answer := <-answers:
		return answer, nil
	case <-ctx.Done():
		return nil, fmt.Errorf("the browser did not come back: %w", context.Cause(ctx))
	}
}
