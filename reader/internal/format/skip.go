package format

// Passing over a record that is too large, in the formats that go by lines.

// byLine serves the formats in which a line's end is a fresh start.
type byLine struct{}

func (byLine) skip(c *cursor) bool {
	_, next, ok := c.lineAt(c.at)
	if ok {
		c.passLine(next)
	} else {
		c.at = len(c.data)
	}
	return ok
}

// skipToLine is the skip of a format whose records have several lines.
// It passes the line at the cursor, and stops at the next that opens a record.
func skipToLine(c *cursor, opens func(line []byte) bool) bool {
	const longestOpening = 1 << 10
	for {
		_, next, ok := c.lineAt(c.at)
		if !ok {
			c.at = len(c.data)
			return false
		}
		line, _, ok := c.lineAt(next)
		if !ok && !c.final && len(line) <= longestOpening { // it must be seen whole, and so the line end before it is kept
			c.at = next - 1
			return false
		}
		c.passLine(next)
		if len(line) <= longestOpening && opens(line) {
			return true
		}
	}
}
