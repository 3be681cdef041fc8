package deployment

import (
	"fmt"
	"strings"
	"time"

	"github.com/probetape/probetape/analyzers/internal/rule"
	"github.com/probetape/probetape/internal/view"
)

const (
	day = 24 * time.Hour
	// expiryNotice is less than what is left when an ACME client renews a certificate of 45 or 90 days.
	expiryNotice = 14 * day
)

var certificateExpiry = &rule.Rule{
	ID:      "security/certificate-expiry",
	Title:   "The server's certificate is valid for 14 more days",
	Problem: "The server's certificate is about to expire",
	Why:     "From the moment that it expires, no client connects. The days are counted from the capture.",
	Fix: "Renew the certificate and reload the server or proxy. If that is automatic, find out " +
		"why it has not run.",
	Owner:    rule.Author,
	Severity: rule.Warning,
	Scope:    rule.Scope{Transports: rule.OnAnyHTTP, Locked: true},
	Check: func(p *rule.Pass) {
		ev := p.Traffic.Evidence
		c, noted := p.Traffic.Certificate()
		switch {
		case !strings.HasPrefix(strings.ToLower(ev.Target.URL), "https:"):
			p.NotApplicable("the server was not reached over TLS")
		case !noted:
			p.NotMeasured("the cassette lacks the certificate: capture again")
		default:
			left := c.Until.Sub(ev.CapturedAt)
			p.Expect(left >= expiryNotice || renewsOnSchedule(c, left), p.Traffic.At(c.Event), rule.Finding{
				Subject: "certificate", Expected: "14 days or more",
				Observed: fmt.Sprintf("the certificate had %.1f days left at the capture", left.Hours()/24),
			})
		}
	},
}

// renewsOnSchedule recognises a certificate that is short-lived by design, and is not yet overdue for renewal.
func renewsOnSchedule(c view.Certificate, left time.Duration) bool {
	life := c.Until.Sub(c.From)
	automatic := life < day || strings.Contains(c.Issuer, "Let's Encrypt")
	return automatic && left > life/4
}
