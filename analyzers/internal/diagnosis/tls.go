package diagnosis

import (
	"time"

	"github.com/probetape/probetape/evidence"
	"github.com/probetape/probetape/internal/protocol/httpspec"
	"github.com/probetape/probetape/internal/protocol/spec"
	"github.com/probetape/probetape/internal/protocol/wire"
	"github.com/probetape/probetape/internal/view"
)

func clientCertificate(t *view.Traffic) string {
	h, asked := t.Opening().HTTP, t.Note(spec.NoteClientCertificate)
	// A server may ask for one, and serve clients that have none.
	refused := h.Status >= httpspec.StatusBadRequest && mentions(h.Body, "certificate") ||
		asked != nil && h.Status == 0 && h.End != nil && h.End.Kind == evidence.Failure && !untrusted(t)
	switch {
	case asked != nil && asked.Data == spec.ClientCertificateSent && refused:
		return "The server refused the client certificate. Check that it is current, and signed by the authority " +
			"that the server trusts for clients."
	case asked != nil && asked.Data == spec.ClientCertificateMissing &&
		(refused || h.Status == httpspec.StatusForbidden && h.Header.Get("Www-Authenticate") == ""),
		mentions(t.Evidence.Reason, "certificate required"), mentions(h.Body, "no required ssl certificate"):
		return "The server demands a client certificate (mutual TLS): use " + string(evidence.SettingClientCert) + "."
	}
	return ""
}

func untrusted(t *view.Traffic) bool {
	return mentions(t.Evidence.Reason, "x509:", "failed to verify certificate")
}

func serverCertificate(t *view.Traffic) string {
	if !untrusted(t) {
		return ""
	}
	c, noted := t.Certificate()
	now, reason := t.Evidence.CapturedAt, t.Evidence.Reason
	switch {
	case noted && now.Before(c.From) && mentions(reason, "not yet valid"):
		return "The server's certificate is not valid until " + c.From.Format(time.DateTime) +
			" UTC. Check the clocks of this machine and of the issuer."
	case noted && mentions(reason, "expired"):
		return "The server's certificate expired on " + c.Until.Format(time.DateOnly) +
			". Renew it, and reload the server or proxy."
	case mentions(reason, "expired"):
		return "The server's certificate has expired. Renew it, and reload the server or proxy."
	case mentions(reason, "is valid for", "not valid for any", "ip sans", "common name", "name does not match"):
		return "The server's certificate is for another host name. Use a name that it lists, or issue one with " +
			"this name among its subject alternative names."
	case noted && c.Subject == c.Issuer:
		return "The server's certificate is self-signed, so it is not trusted. Trust it with " +
			string(evidence.SettingCACert) + "."
	case noted && c.Presented == 1 && (c.IssuerURL != "" || c.OwnAuthorities):
		return "An intermediate certificate is probably missing: the server sent only its own, and not that of its " +
			"issuer " + wire.Quote(c.Issuer) + ". Serve the full chain (fullchain.pem). Browsers fetch the rest " +
			"themselves, and MCP clients do not. If that issuer is a root of your own, name it with " +
			string(evidence.SettingCACert) + "."
	}
	return "The server's certificate is not trusted: its authority is unknown here. Name a private authority with " +
		string(evidence.SettingCACert) + ", and have the server send its whole chain."
}
