//go:build unix && !linux

package engine

import "syscall"

// dieWithParent cannot be done here. If we are killed outright, the program only sees its input end.
func dieWithParent(*syscall.SysProcAttr) {}
