package config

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
