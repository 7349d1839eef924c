//go:build !amd64 || purego

package bytescan

func (p *Places) find(text []byte, c byte) int { return p.findInGo(text, c) }

func passASCII([]byte) (length int) { return 0 }
