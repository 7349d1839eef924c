//go:build !windows

package spool

const removeOnClose = 0
