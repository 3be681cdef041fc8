package cli

import (
	"fmt"

	"github.com/hashicorp/go-multierror"

	"github.com/probetape/probetape/cmd/probetape/internal/config"
	"github.com/probetape/probetape/cmd/probetape/internal/credential"
)

// certificateFlags name the PEM files for a server's TLS.
type certificateFlags struct {
	CACert     string `group:"Reach" name:"ca-cert" placeholder:"FILE" help:"Also trust the certificate authorities in this PEM file."`
	ClientCert string `group:"Reach" placeholder:"FILE" help:"Present this PEM certificate to a server that asks for one."`
	ClientKey  string `group:"Reach" placeholder:"FILE" help:"That certificate's key, if it is not in the same file."`
}

// over reads the files, and returns earlier with what they replace.
func (f certificateFlags) over(earlier credential.TLS) (credential.TLS, error) {
	return readCertificates(config.Certificates{CA: f.CACert, Client: f.ClientCert, Key: f.ClientKey}, earlier,
		"--ca-cert", "--client-cert and --client-key")
}

// readCertificates calls the settings caName and clientName in its errors.
func readCertificates(files config.Certificates, t credential.TLS, caName, clientName string) (credential.TLS, error) {
	var caErr, clientErr error
	if files.CA != "" {
		if t.Authorities, caErr = credential.ReadAuthorities(files.CA); caErr != nil {
			caErr = fmt.Errorf("%s: %w", caName, caErr)
		}
	}
	if files.Client != "" || files.Key != "" {
		if t.Client, clientErr = credential.ReadClientCertificate(files.Client, files.Key); clientErr != nil {
			clientErr = fmt.Errorf("%s: %w", clientName, clientErr)
		}
	}
	return t, multierror.Append(caErr, clientErr).ErrorOrNil()
}
