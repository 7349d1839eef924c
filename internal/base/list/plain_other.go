//go:build !amd64 || purego

package list

func hasPlainWords(list []byte) bool { return hasPlainWordsInGo(list) }
