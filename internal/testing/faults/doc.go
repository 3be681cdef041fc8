// Package faults has tests only. Each fixture is a correct server made wrong in one
// way; it is captured live and analyzed, so probe and rule are tested together.
package faults
