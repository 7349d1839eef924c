//go:build !purego

#include "textflag.h"

// func leadingZerosOfOne() int
TEXT ·leadingZerosOfOne(SB), NOSPLIT, $0-8
	MOVL   $1, AX
	LZCNTQ AX, AX
	MOVQ   AX, ret+0(FP)
	RET
