//go:build !unix

package engine

import (
	"os"
	"os/exec"
)

func isolate(*exec.Cmd) {}

func killAll(leader *os.Process) { _ = leader.Kill() } // it may be gone already
