//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "layout_amd64.h"

#define TEXT_AT  DI
#define POSITION SI
#define TABLES   BX
#define OCCUPIED R8

#define RANK_LENGTH (boardTables_ranks+const_rankLengthAt)

#define ADD_HALF(half, codes) \
	VPSHUFB  (boardTables_spread+32*half)(TABLES), Y2, Y3; \
	VPAND    Y4, Y3, Y3;                                   \
	VPCMPEQB Y4, Y3, Y3;                                   \
	VPADDB   codes, codes, codes;                          \
	VPSUBB   Y3, codes, codes

#define STORE_ROLES(a, b, c, at) \
	MOVQ a(POSITION), AX; \
	ORQ  b(POSITION), AX; \
	ORQ  c(POSITION), AX; \
	MOVQ AX, at(SP)

// writeBoardAVX2 keeps to loops, as the code for one row barely fits the processor's first cache.
//
// func writeBoardAVX2(dst *boardText, p *Position, t *boardTables) (length int)
TEXT ·writeBoardAVX2(SB), NOSPLIT, $64-32
	MOVQ    dst+0(FP), TEXT_AT
	MOVQ    p+8(FP), POSITION
	MOVQ    t+16(FP), TABLES
	VMOVDQU boardTables_fileBits(TABLES), Y4
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1

	MOVQ    Position_us(POSITION), OCCUPIED
	MOVQ    Position_them(POSITION), AX
	CMPB    Position_turn(POSITION), $const_Black
	CMOVQEQ OCCUPIED, AX
	ORQ     Position_them(POSITION), OCCUPIED
	MOVQ    AX, 24(SP)
	STORE_ROLES(ROOKS_AT, QUEENS_AT, KINGS_AT, 16)
	STORE_ROLES(KNIGHTS_AT, BISHOPS_AT, KINGS_AT, 8)
	STORE_ROLES(PAWNS_AT, BISHOPS_AT, QUEENS_AT, 0)
	MOVL    $4, CX

bit:
	// Each of those four sets shifts one more bit into the code of each square, in Y0 and Y1.
	VPBROADCASTQ -8(SP)(CX*8), Y2
	ADD_HALF(0, Y0)
	ADD_HALF(1, Y1)
	DECL         CX
	JNE          bit

	VMOVDQU boardTables_letters(TABLES), Y2
	VPSHUFB Y0, Y2, Y0
	VPSHUFB Y1, Y2, Y1
	VMOVDQU Y0, (SP)
	VMOVDQU Y1, 32(SP)
	MOVL    $8, CX

rank:
	ROLQ     $8, OCCUPIED
	MOVBLZX  OCCUPIED, AX
	SHLL     $const_rankShuffleShift, AX
	VMOVDQU  boardTables_ranks(TABLES)(AX*1), X2
	MOVBLZX  RANK_LENGTH(TABLES)(AX*1), AX
	VMOVQ    -8(SP)(CX*8), X3
	VPSHUFB  X2, X3, X3
	VPSUBUSB boardTables_literal(TABLES), X2, X2
	VPOR     X2, X3, X3
	VMOVDQU  X3, (TEXT_AT)
	ADDQ     AX, TEXT_AT
	DECL     CX
	JNE      rank

	SUBQ dst+0(FP), TEXT_AT
	DECQ TEXT_AT // the last rank has no slash
	MOVQ TEXT_AT, length+24(FP)
	VZEROUPPER
	RET
