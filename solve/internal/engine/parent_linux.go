package engine

import "syscall"

// dieWithParent ends the program even if we are killed outright.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
