//go:build !unix

package testkit

import "testing"

// NewPage returns plain memory, as this system has no mmap.
func NewPage(testing.TB) Page { return make(Page, pageBytes) }
