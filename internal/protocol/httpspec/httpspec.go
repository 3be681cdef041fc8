// Package httpspec holds HTTP's vocabulary for code that may not import net/http.
package httpspec

import "net/textproto"

// Header maps canonical header names to their values.
type Header = textproto.MIMEHeader

// The methods that MCP's transports use.
const (
	MethodGet    = "GET"
	MethodPost   = "POST"
	MethodDelete = "DELETE"
)

// The statuses that rules name.
const (
	StatusOK                  = 200
	StatusAccepted            = 202
	StatusTemporaryRedirect   = 307
	StatusPermanentRedirect   = 308
	StatusBadRequest          = 400
	StatusUnauthorized        = 401
	StatusForbidden           = 403
	StatusNotFound            = 404
	StatusMethodNotAllowed    = 405
	StatusMisdirectedRequest  = 421
	StatusTooManyRequests     = 429
	StatusInternalServerError = 500
	StatusNotImplemented      = 501
	StatusBadGateway          = 502
	StatusServiceUnavailable  = 503
	StatusGatewayTimeout      = 504
)
