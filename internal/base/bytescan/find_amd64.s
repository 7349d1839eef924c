//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define OUT     DI
#define TEXT_AT SI
#define SIZE    R8
#define BLOCK   R9 // the offset of the 64 bytes in hand
#define COUNT   R10
#define MATCHES AX
#define FOUND   DX // how many those are

// PUT writes the place of the next match, or rubbish if there is none.
#define PUT(n) \
	TZCNTQ MATCHES, CX;      \
	BLSRQ  MATCHES, MATCHES; \
	ADDL   BLOCK, CX;        \
	MOVW   CX, (const_placeSize*n)(BX)

// func findAVX2(p *Places, text []byte, c byte) int
TEXT ·findAVX2(SB), NOSPLIT, $0-48
	MOVQ         p+0(FP), OUT
	MOVQ         text_base+8(FP), TEXT_AT
	MOVQ         text_len+16(FP), SIZE
	MOVBLZX      c+32(FP), AX
	VMOVD        AX, X0
	VPBROADCASTB X0, Y0
	XORL         BLOCK, BLOCK
	XORL         COUNT, COUNT
	LEAQ         -64(SIZE), R11
	JMP          test

whole:
	VPCMPEQB  (TEXT_AT)(BLOCK*1), Y0, Y1
	VPCMPEQB  32(TEXT_AT)(BLOCK*1), Y0, Y2
	VPMOVMSKB Y1, MATCHES
	VPMOVMSKB Y2, CX
	SHLQ      $32, CX
	ORQ       CX, MATCHES

put:
	// Lines have few matches in a block and cells many, so these branches are predictable.
	LEAQ    (OUT)(COUNT*2), BX
	POPCNTQ MATCHES, FOUND
	ADDQ    FOUND, COUNT
	PUT(0)
	PUT(1)
	CMPL    FOUND, $2
	JGT     more

advance:
	ADDQ $64, BLOCK

test:
	CMPQ BLOCK, R11
	JLE  whole
	CMPQ BLOCK, SIZE
	JGE  done

	// The last block's loads are moved back to end with the text, and what they see twice is shifted out.
	LEAQ      -32(SIZE), CX
	MOVQ      CX, BX
	CMPQ      BLOCK, BX
	CMOVQLT   BLOCK, BX
	VPCMPEQB  (TEXT_AT)(BX*1), Y0, Y1
	VPCMPEQB  (TEXT_AT)(CX*1), Y0, Y2
	VPMOVMSKB Y1, MATCHES
	VPMOVMSKB Y2, DX
	SUBQ      BX, CX
	SHLXQ     CX, DX, DX
	ORQ       DX, MATCHES
	MOVQ      BLOCK, CX
	SUBQ      BX, CX
	SHRXQ     CX, MATCHES, MATCHES
	JMP       put

more:
	PUT(2)
	PUT(3)
	PUT(4)
	PUT(5)
	PUT(6)
	PUT(7)
	ADDQ  $(6*const_placeSize), BX
	TESTQ MATCHES, MATCHES
	JNE   more
	JMP   advance

done:
	MOVQ COUNT, ret+40(FP)
	VZEROUPPER
	RET

// func findAVX512(p *Places, text []byte, c byte, lanes *[64]byte) int
TEXT ·findAVX512(SB), NOSPLIT, $0-56
	MOVQ         p+0(FP), OUT
	MOVQ         text_base+8(FP), TEXT_AT
	MOVQ         text_len+16(FP), SIZE
	MOVBLZX      c+32(FP), AX
	VPBROADCASTB AX, Z0
	MOVQ         lanes+40(FP), AX
	VMOVDQU64    (AX), Z1
	MOVL         $64, R11
	VPBROADCASTW R11, Z2
	VPXORQ       Z3, Z3, Z3
	MOVQ         $-1, BX
	XORL         COUNT, COUNT

block:
	// A masked load reads nothing past the end of the text. Z3 has the block's offset in each lane.
	MOVQ          SIZE, CX
	CMPQ          CX, R11
	CMOVQGT       R11, CX
	BZHIQ         CX, BX, CX
	KMOVQ         CX, K1
	VMOVDQU8.Z    (TEXT_AT), K1, Z4
	VPCMPEQB      Z0, Z4, K1, K2
	VPCOMPRESSB.Z Z1, K2, Z4
	VPMOVZXBW     Y4, Z5
	VPADDW        Z3, Z5, Z5
	VMOVDQU64     Z5, (OUT)(COUNT*2)
	KMOVQ         K2, FOUND
	POPCNTQ       FOUND, FOUND
	CMPQ          FOUND, $32
	JGT           dense

advance:
	ADDQ   FOUND, COUNT
	VPADDW Z2, Z3, Z3
	ADDQ   R11, TEXT_AT
	SUBQ   R11, SIZE
	JGT    block
	MOVQ   COUNT, ret+48(FP)
	VZEROUPPER
	RET

dense:
	VEXTRACTI64X4 $1, Z4, Y4
	VPMOVZXBW     Y4, Z5
	VPADDW        Z3, Z5, Z5
	VMOVDQU64     Z5, 64(OUT)(COUNT*2)
	JMP           advance

// func passASCIIAVX2(text []byte) (length int)
TEXT ·passASCIIAVX2(SB), NOSPLIT, $0-32
	MOVQ text_base+0(FP), TEXT_AT
	MOVQ text_len+8(FP), SIZE
	SUBQ $128, SIZE
	MOVQ $-128, BLOCK

next:
	ADDQ      $128, BLOCK
	CMPQ      BLOCK, SIZE
	JGT       done
	VMOVDQU   (TEXT_AT)(BLOCK*1), Y0
	VPOR      32(TEXT_AT)(BLOCK*1), Y0, Y0
	VPOR      64(TEXT_AT)(BLOCK*1), Y0, Y0
	VPOR      96(TEXT_AT)(BLOCK*1), Y0, Y0
	VPMOVMSKB Y0, AX
	TESTL     AX, AX
	JEQ       next

done:
	MOVQ BLOCK, length+24(FP)
	VZEROUPPER
	RET
