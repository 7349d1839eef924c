//go:build !purego

#include "textflag.h"

// BLOCK appends the places of the delimiters among 64 bytes. CX counts the bytes that are
// left, and masks the load, so nothing past the row is read and its length needs no branch.
#define BLOCK(n) \
	BZHIQ         CX, R8, DX;                  \
	KMOVQ         DX, K1;                      \
	VMOVDQU8.Z    (64*n)(SI), K1, Z1;          \
	VPCMPEQB      Z0, Z1, K1, K2;              \
	VMOVDQU64     ·laneNumbers+(64*n)(SB), Z2; \
	VPCOMPRESSB.Z Z2, K2, Z2;                  \
	VMOVDQU64     Z2, (DI)(AX*1);              \
	KMOVQ         K2, DX;                      \
	POPCNTQ       DX, DX;                      \
	ADDQ          DX, AX;                      \
	SUBQ          $64, CX;                     \
	CMOVQLT       R9, CX

// func findDelimiters(ends *cellEnds, row []byte, delimiter byte) int
TEXT ·findDelimiters(SB), NOSPLIT, $0-48
	MOVQ         ends+0(FP), DI
	MOVQ         row_base+8(FP), SI
	MOVQ         row_len+16(FP), CX
	MOVBLZX      delimiter+32(FP), AX
	VPBROADCASTB AX, Z0
	MOVQ         $-1, R8
	XORQ         R9, R9
	XORQ         AX, AX
	BLOCK(0)
	BLOCK(1)
	BLOCK(2)
	BLOCK(3)
	MOVQ AX, ret+40(FP)
	VZEROUPPER
	RET
