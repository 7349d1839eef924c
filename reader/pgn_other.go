//go:build !amd64 || purego

package reader

func plainMovetext([]byte) (length int) { return 0 }
