//go:build !amd64 || purego

package pgn

func plainMovetext(text []byte) (length int) { return plainMovetextInGo(text) }

func appendPlainMoves(line, text []byte, at int) ([]byte, int) {
	return appendPlainMovesInGo(line, text, at)
}

func (p *PlainTags) cut(text []byte, quotes []uint16) (count, length int) {
	return p.cutInGo(text, quotes)
}
