// Package deployments tests the command against servers as they are deployed:
// behind limiters, gateways, TLS and OAuth.
package deployments
