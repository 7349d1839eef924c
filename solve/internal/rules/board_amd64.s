//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// RUNS adds eight bytes of text to STARTS, which has a bit at the first square of each letter and digit.
#define RUNS(word) \
	MOVQ    (8*word)(SP), AX; \
	PEXTQ   AX, R12, DX;      \
	POPCNTQ AX, AX;           \
	SHLXQ   SQUARES, DX, DX;  \
	ORQ     DX, STARTS;       \
	ADDQ    AX, SQUARES

// PLACE turns a set of bytes of the text into the set of their squares.
#define PLACE(set) \
	PEXTQ WIDE, set, set; \
	PDEPQ STARTS, set, set

// STORE_SET writes the squares whose codes have a bit, turned so that a1 comes first.
#define STORE_SET(bit, field) \
	VPTESTMB boardTables_bits+64*bit(BX), Z2, K1; \
	KMOVQ    K1, AX;                              \
	PLACE(AX);                                    \
	BSWAPQ   AX;                                  \
	MOVQ     AX, field(DI)

#define STARTS  R8
#define SQUARES R9
#define WIDE    R10 // the bytes that stand for squares
#define SLASHES R11

// boardKernel reads a board field that a space ends within 64 bytes, with one byte in each lane.
// It returns the field's length, or 0 for anything else, good or bad.
//
// func boardKernel(p *Position, fen []byte, t *boardTables) (length int)
TEXT ·boardKernel(SB), NOSPLIT, $64-48
	MOVQ p+0(FP), DI
	MOVQ fen_base+8(FP), SI
	MOVQ fen_len+16(FP), CX
	MOVQ t+32(FP), BX

	// A masked load reads nothing past the end of the text.
	MOVQ       $64, DX
	CMPQ       CX, DX
	CMOVQGT    DX, CX
	MOVQ       $-1, DX
	BZHIQ      CX, DX, AX
	KMOVQ      AX, K1
	VMOVDQU8.Z (SI), K1, Z0
	VPCMPEQB   boardTables_space(BX), Z0, K2
	KMOVQ      K2, AX
	TZCNTQ     AX, CX
	JCS        refuse
	BZHIQ      CX, DX, R13
	KMOVQ      R13, K2

	// Z1 has as many bits in each byte as that has squares, and Z2 the code of its man.
	VMOVDQA64  Z0, Z1
	VMOVDQU64  boardTables_run(BX), Z3
	VPERMI2B.Z boardTables_run+64(BX), Z3, K2, Z1
	VMOVDQU64  Z1, (SP)
	VMOVDQA64  Z0, Z2
	VMOVDQU64  boardTables_code(BX), Z3
	VPERMI2B.Z boardTables_code+64(BX), Z3, K2, Z2
	VPTESTMB   Z1, Z1, K3
	KMOVQ      K3, WIDE
	VPCMPEQB   boardTables_slash(BX), Z0, K2, K4
	KMOVQ      K4, SLASHES
	VPMOVB2M   Z0, K5

	MOVQ $0x0101010101010101, R12
	XORQ STARTS, STARTS
	XORQ SQUARES, SQUARES
	RUNS(0)
	RUNS(1)
	RUNS(2)
	RUNS(3)
	RUNS(4)
	RUNS(5)
	RUNS(6)
	RUNS(7)

	// Every byte must be ASCII and known, with 64 squares in all, and seven slashes that each start a rank.
	KTESTQ  K2, K5
	JNE     refuse
	LEAQ    (WIDE)(SLASHES*1), AX
	CMPQ    AX, R13
	JNE     refuse
	CMPQ    SQUARES, $64
	JNE     refuse
	POPCNTQ SLASHES, AX
	CMPQ    AX, $7
	JNE     refuse
	SHLQ    $1, SLASHES
	PLACE(SLASHES)
	INCQ    SLASHES
	CMPQ    SLASHES, R12
	JNE     refuse

	STORE_SET(0, Position_roles+0)
	STORE_SET(1, Position_roles+8)
	STORE_SET(2, Position_roles+16)
	STORE_SET(3, Position_roles+24)
	STORE_SET(4, Position_roles+32)
	STORE_SET(5, Position_roles+40)
	STORE_SET(6, Position_us)
	STORE_SET(7, Position_them)
	MOVQ CX, length+40(FP)
	VZEROUPPER
	RET

refuse:
	MOVQ $0, length+40(FP)
	VZEROUPPER
	RET
