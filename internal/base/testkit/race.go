//go:build race

package testkit

// IsUnderRace says that the tests run under the race detector, which makes them some ten times slower.
const IsUnderRace = true
