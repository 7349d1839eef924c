package format

import "bytes"

// Shortcuts through a block of Plain as Stockfish writes it.

// emitUsualBlocks emits those at the cursor that are a fen line, four lines with later letters, and "e".
func emitUsualBlocks(c *cursor) {
	const lines = 6
	window := c.data[c.at:]
	if !bytes.HasPrefix(window, []byte("fen ")) {
		return
	}
	if len(c.lineEnds) < lines || c.window+int(c.lineEnds[0]) < c.at {
		c.window, c.lineEnds = c.at, c.places.Find(window, '\n')
	}
	for text := c.data[c.window:]; len(c.lineEnds) >= lines; c.lineEnds = c.lineEnds[lines:] {
		ends := c.lineEnds[:lines]
		isUsual := bytes.HasPrefix(c.data[c.at:], []byte("fen "))
		for _, end := range ends[:lines-2] {
			isUsual = isUsual && 'f' < text[end+1] && text[end+1] <= 'z'
		}
		if last := text[ends[lines-2]+1 : ends[lines-1]]; !isUsual || string(last) != "e" && string(last) != "e\r" {
			return
		}
		next := c.window + int(ends[lines-1]) + 1
		c.emit(next)
		c.at, c.line = next, c.line+lines
	}
}

// A UsualBlock has just these keys, in this order.
type UsualBlock struct{ FEN, Move, Score, Ply, Result []byte }

// Cut reports false if a record of Plain is no such block.
func (b *UsualBlock) Cut(text []byte) bool {
	b.FEN, text = cutUsualLine(text, "fen ", bytes.IndexByte(text, '\n'))
	b.Move, text = cutUsualLine(text, "move ", wordEnd(text, len("move ")))
	b.Score, text = cutUsualLine(text, "score ", wordEnd(text, len("score ")))
	b.Ply, text = cutUsualLine(text, "ply ", wordEnd(text, len("ply ")))
	b.Result, text = cutUsualLine(text, "result ", wordEnd(text, len("result ")))
	return string(text) == "e"
}

func wordEnd(text []byte, at int) int {
	for at < len(text) && text[at] > ' ' {
		at++
	}
	if at < len(text) && text[at] == '\r' {
		at++
	}
	return at
}

// cutUsualLine returns no rest unless the line has the key and a value, and ends there.
func cutUsualLine(text []byte, key string, end int) (value, rest []byte) {
	if end <= len(key) || end >= len(text) || text[end] != '\n' || string(text[:len(key)]) != key {
		return nil, nil
	}
	return bytes.TrimSuffix(text[len(key):end], []byte{'\r'}), text[end+1:]
}
