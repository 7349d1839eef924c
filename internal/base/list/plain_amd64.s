//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define TEXT_AT SI
#define LENGTH  DI
#define LAST    R8 // the last offset from which a register may be loaded
#define ODD     R9

// TEST_AT looks at the register from an offset on, or at an earlier one where the list ends.
#define TEST_AT(offset) \
	MOVL      $offset, CX;         \
	CMPQ      CX, LAST;            \
	CMOVQGT   LAST, CX;            \
	VMOVDQU   (TEXT_AT)(CX*1), Y0; \
	VPSHUFB   Y0, Y4, Y1;          \
	VPSRLW    $4, Y0, Y2;          \
	VPAND     Y6, Y2, Y2;          \
	VPSHUFB   Y2, Y5, Y2;          \
	VPAND     Y2, Y1, Y1;          \
	VPCMPEQB  Y3, Y1, Y1;          \
	VPCMPEQB  Y7, Y0, Y0;          \
	VPMOVMSKB Y0, AX;              \
	LEAL      (AX)(AX*1), DX;      \
	ANDL      DX, AX;              \
	VPMOVMSKB Y1, DX;              \
	ORL       DX, AX;              \
	NEGQ      CX;                  \
	ADDQ      LENGTH, CX;          \
	BZHIL     CX, AX, AX;          \
	ORL       AX, ODD

// func hasPlainWordsAVX2(list []byte, t *wordTables) bool
TEXT ·hasPlainWordsAVX2(SB), NOSPLIT, $0-33
	MOVQ    list_base+0(FP), TEXT_AT
	MOVQ    list_len+8(FP), LENGTH
	MOVQ    t+24(FP), BX
	XORL    ODD, ODD
	MOVQ    LENGTH, LAST
	SUBQ    $32, LAST
	CMOVQLT ODD, LAST
	VPXOR   Y3, Y3, Y3
	VMOVDQU wordTables_low(BX), Y4
	VMOVDQU wordTables_high(BX), Y5
	VMOVDQU wordTables_nibble(BX), Y6
	VMOVDQU wordTables_space(BX), Y7
	TEST_AT(0)
	TEST_AT(31)
	TEST_AT(62)
	SETEQ   ret+32(FP)
	VZEROUPPER
	RET
