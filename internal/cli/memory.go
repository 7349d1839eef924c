package cli

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// checkMemory refuses a --hash whose tables are sure to outgrow memory, and warns of tables that may.
func (in *invocation) checkMemory() error {
	asked, possible := in.solving.TableBytes(in.workers)
	if possible == 0 {
		return nil
	}
	memory, err := memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem)()
	isSureToFit, mayFit, isChosen := uint64(possible) <= memory, uint64(asked) <= memory, in.flags.Changed("hash")
	if isHarmless := isSureToFit || mayFit && !isChosen; err != nil || isHarmless {
		return nil // memory that cannot be measured may be enough
	}
	problem := fmt.Sprintf("the tables of --hash %d with -j %d can take %d MiB, and there are %d MiB of memory: lower one of the two",
		in.solving.HashMiB, in.workers, possible>>20, memory>>20)
	if !mayFit && isChosen {
		return errors.New(problem)
	}
	in.warn(problem)
	return nil
}

// collectOften keeps garbage from doubling the memory of a run that holds many bytes. They have no pointers, so it costs little.
func collectOften() { debug.SetGCPercent(15) }
