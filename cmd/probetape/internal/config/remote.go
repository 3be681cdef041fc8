package config

import "strconv"

// maxRate is in requests a second.
const maxRate = 1_000_000

// Certificates are the PEM files for a server's TLS. Each may be empty.
type Certificates struct {
	CA, Client, Key string
}

// MachineLogin is a client that gets its token with OAuth's client credentials grant.
type MachineLogin struct {
	ClientID, ClientSecret string
	// Issuer, if set, is the only authorization server that may be sent the secret.
	Issuer string
	Scopes []string
}

// remote is what only a URL needs, before variables are filled in.
type remote struct {
	caCert, clientCert, clientKey template
	login                         *login
}

type login struct {
	clientID, clientSecret, issuer template
	scopes                         []string
}

func (r *remote) fields() fields {
	return fields{
		"caCert":     func(n node) { r.caCert = n.filledTemplate() },
		"clientCert": func(n node) { r.clientCert = n.filledTemplate() },
		"clientKey":  func(n node) { r.clientKey = n.filledTemplate() },
		"login":      func(n node) { r.login = readLogin(n) },
	}
}

func (l *login) fields() fields {
	return fields{
		"grant":        func(n node) { n.oneOf("client-credentials") },
		"clientId":     func(n node) { l.clientID = n.filledTemplate() },
		"clientSecret": func(n node) { l.clientSecret = n.filledTemplate() },
		"issuer":       func(n node) { l.issuer = n.filledTemplate() },
		"scopes":       func(n node) { l.scopes = n.texts() },
	}
}

func readLogin(n node) *login {
	l := &login{}
	if n.object(l.fields()) && (!n.Has("clientId") || !n.Has("clientSecret")) {
		n.fail(`needs "clientId" and "clientSecret"`)
	}
	return l
}

func readRate(n node) float64 {
	rate, err := strconv.ParseFloat(n.Raw(), 64)
	if err != nil || rate <= 0 || rate > maxRate {
		n.fail("must be a number of requests a second, above 0 and up to %d, not %s", maxRate, n.Value)
		return 0
	}
	return rate
}

func (r remote) expand(x *expander) (Certificates, *MachineLogin) {
	path := func(t template) string { return resolve(x.workspace, x.expand(t, true)) }
	files := Certificates{CA: path(r.caCert), Client: path(r.clientCert), Key: path(r.clientKey)}
	if r.login == nil {
		return files, nil
	}
	return files, &MachineLogin{ClientID: x.expand(r.login.clientID, true), Issuer: x.expand(r.login.issuer, true),
		ClientSecret: x.expand(r.login.clientSecret, true), Scopes: r.login.scopes}
}
