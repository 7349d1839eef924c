package testkit

// A Page is memory with nothing readable on either side, so a kernel that strays from its text crashes.
type Page []byte

// AtEnd returns a copy of text whose last byte is the page's last.
func (p Page) AtEnd(text []byte) []byte {
	placed := p[len(p)-len(text):]
	copy(placed, text)
	return placed
}

// AtStart returns a copy of text whose first byte is the page's first.
func (p Page) AtStart(text []byte) []byte { return p[:copy(p, text)] }

const pageBytes = 1 << 16 // a multiple of every system's page
