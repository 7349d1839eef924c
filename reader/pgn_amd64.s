//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// GATHER sets to to the top bits of the 64 bytes in Y2 and Y3.
#define GATHER(to) \
	VPMOVMSKB Y2, to;  \
	VPMOVMSKB Y3, CX;  \
	SHLQ      $32, CX; \
	ORQ       CX, to

#define MATCHES(letter, to) \
	VPCMPEQB letter, Y0, Y2; \
	VPCMPEQB letter, Y1, Y3; \
	GATHER(to)

// STOPS sets the top bit of each byte that is in the table, or is not ASCII.
#define STOPS(text, to) \
	VPSHUFB  text, Y7, to; \
	VPCMPEQB text, to, to; \
	VPOR     text, to, to

#define TEXT_AT  SI
#define LAST     DI  // the offset of the last whole block
#define BLOCK    R8
#define PLAIN    R9  // the length that is known to be plain
#define CARRY    R10 // 1 if the block starts inside a comment
#define OPENS    R11
#define INSIDE   R12
#define NEWLINES R13

// plainMovetextAVX2 finds the comments of 64 bytes by one addition. Each opening brace
// starts a carry, which runs through all that is no closing brace.
//
// func plainMovetextAVX2(text []byte, t *movetextTables) (length int)
TEXT ·plainMovetextAVX2(SB), NOSPLIT, $0-40
	MOVQ    text_base+0(FP), TEXT_AT
	MOVQ    text_len+8(FP), LAST
	MOVQ    t+24(FP), BX
	VMOVDQU movetextTables_open(BX), Y4
	VMOVDQU movetextTables_close(BX), Y5
	VMOVDQU movetextTables_newline(BX), Y6
	VMOVDQU movetextTables_stops(BX), Y7
	XORL    BLOCK, BLOCK
	XORL    PLAIN, PLAIN
	XORL    CARRY, CARRY
	SUBQ    $64, LAST
	JLT     done

block:
	VMOVDQU (TEXT_AT)(BLOCK*1), Y0
	VMOVDQU 32(TEXT_AT)(BLOCK*1), Y1
	MATCHES(Y4, OPENS)
	MATCHES(Y5, DX)
	MATCHES(Y6, NEWLINES)
	STOPS(Y0, Y2)
	STOPS(Y1, Y3)
	GATHER(AX)
	NOTQ    DX
	MOVQ    DX, INSIDE
	SHRL    $1, CARRY
	ADCQ    OPENS, INSIDE
	ADCL    CARRY, CARRY
	XORQ    OPENS, DX
	XORQ    DX, INSIDE

	// The plain text may end before any byte outside comments, up to the first stop.
	ANDNQ   AX, INSIDE, AX
	ORQ     NEWLINES, AX
	BLSMSKQ AX, DX
	ANDNQ   DX, INSIDE, DX
	LZCNTQ  DX, DX
	LEAQ    63(BLOCK), CX
	SUBQ    DX, CX
	CMPL    DX, $64
	CMOVQNE CX, PLAIN
	TESTQ   AX, AX
	JNE     done
	ADDQ    $64, BLOCK
	CMPQ    BLOCK, LAST
	JLE     block

done:
	MOVQ PLAIN, length+32(FP)
	VZEROUPPER
	RET
