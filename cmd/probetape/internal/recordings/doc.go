// Package recordings tests record, replay and trim from outside, with real
// processes, sockets and clients. It has no other code.
package recordings
