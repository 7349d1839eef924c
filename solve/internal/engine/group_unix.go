//go:build unix

package engine

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the program a process group, so that its own children can be killed with it.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
}

func killAll(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) } // it may be gone already
