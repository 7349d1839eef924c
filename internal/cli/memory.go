package cli

import (
	"errors"
	"fmt"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// checkMemory refuses a --hash whose tables are sure to outgrow memory, and warns of tables that may.
func (in *invocation) checkMemory() error {
	asked, possible := in.solving.TableBytes(in.workers)
	if possible == 0 {
		return nil
	}
	memory, err := memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem)()
	if err != nil || uint64(possible) <= memory || uint64(asked) <= memory && !in.flags.Changed("hash") {
		return nil // memory that cannot be measured may be enough
	}
	problem := fmt.Sprintf("the tables of --hash %d with -j %d can take %d MiB, and there are %d MiB of memory: lower one of the two",
		in.solving.HashMiB, in.workers, possible>>20, memory>>20)
	if uint64(asked) > memory && in.flags.Changed("hash") {
		return errors.New(problem)
	}
	in.warn(problem)
	return nil
}
