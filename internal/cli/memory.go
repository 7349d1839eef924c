package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/puzzlemill/puzzlemill/solve"
)

// checkMemory refuses a --hash whose tables are sure to outgrow memory, and warns of tables that may.
func (in *invocation) checkMemory() error {
	s := in.solving
	if s.Mining != nil {
		s.Mate = cmp.Or(s.Mate, solve.DefaultMinedMate)
	}
	judges := s.Verify || s.Compared != nil
	if s.Mate+s.Perft == 0 && !judges {
		return nil
	}
	memory, err := memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem)()
	asked, possible := s.TableBytes(in.workers)
	if err != nil || uint64(possible) <= memory || uint64(asked) <= memory && !in.flags.Changed("hash") {
		return nil // memory that cannot be measured may be enough
	}
	problem := fmt.Sprintf("the tables of --hash %d with -j %d can take %d MiB, and there are %d MiB of memory: lower one of the two",
		s.HashMiB, in.workers, possible>>20, memory>>20)
	if uint64(asked) > memory && in.flags.Changed("hash") {
		return errors.New(problem)
	}
	in.warn(problem)
	return nil
}
