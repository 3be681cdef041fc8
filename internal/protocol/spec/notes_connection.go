package spec

// Notes about the connection to an HTTP server. Each is written once in a run.
const (
	// NoteCertificate holds the server's Certificate as JSON, also one that was not trusted.
	NoteCertificate = "certificate"
	// NoteClientCertificate says that the server asked for a client certificate.
	// Its value is ClientCertificateSent or ClientCertificateMissing.
	NoteClientCertificate = "client-certificate"
	// NoteHTTP2Only says that the server refused HTTP/1.1 and served HTTP/2. Its value is the refusal.
	NoteHTTP2Only = "http2-only"
)

// The values of NoteClientCertificate.
const (
	ClientCertificateSent    = "sent"
	ClientCertificateMissing = "missing"
)

// Certificate is what a run keeps of the certificates that a server presented.
type Certificate struct {
	// Subject and Issuer are those of the server's own certificate.
	Subject string `json:"subject"`
	Issuer  string `json:"issuer"`
	// NotBefore and NotAfter, in RFC 3339, bound the time in which all of them are valid.
	NotBefore string `json:"notBefore"`
	NotAfter  string `json:"notAfter"`
	// Presented counts the certificates, the server's own included.
	Presented int `json:"presented"`
	// IssuerURL is where the server's own certificate says that its issuer's is published.
	IssuerURL string `json:"issuerUrl,omitempty"`
	// OwnAuthorities says that the user chose the authorities to trust.
	OwnAuthorities bool `json:"ownAuthorities,omitempty"`
}
