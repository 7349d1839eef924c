package export

import "bytes"

// EndGame follows the moves, which begin at start, with the mark of the result, and breaks them into lines.
func EndGame(dst []byte, start int, mark string) []byte {
	if len(dst) > start {
		dst = append(dst, ' ')
	}
	dst = append(dst, mark...)
	breakLines(dst[start:])
	return dst
}

// breakLines turns spaces into line breaks, so that no line is too long for PGN. It leaves comments as they are.
func breakLines(text []byte) {
	const lineWidth = 79
	for len(text) > lineWidth {
		end := bytes.LastIndexByte(text[:lineWidth+1], ' ')
		if bytes.IndexByte(text[:lineWidth+1], '{') >= 0 || end < 0 {
			end = spaceOutsideComments(text, lineWidth)
		}
		if end < 0 {
			return
		}
		text[end] = '\n'
		text = text[end+1:]
	}
}

// spaceOutsideComments returns the last such space within a width, else the first beyond it, else -1.
func spaceOutsideComments(text []byte, width int) int {
	found := -1
	for at := 0; at < len(text) && (at <= width || found < 0); at++ {
		switch text[at] {
		case ' ':
			found = at
		case '{':
			at += max(bytes.IndexByte(text[at:], '}'), 0)
		}
	}
	return found
}
