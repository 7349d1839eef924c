//go:build !amd64 || purego

package pgn

func plainMovetext(text []byte) (length int) { return plainMovetextInGo(text) }

func appendPlainMoves(line, text []byte, at int) ([]byte, int) {
	return appendPlainMovesInGo(line, text, at)
}
