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

#define MEMBERS(set, to) \
	VPSHUFB  Y0, set, Y2; \
	VPSHUFB  Y1, set, Y3; \
	VPCMPEQB Y0, Y2, Y2;  \
	VPCMPEQB Y1, Y3, Y3;  \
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

#define OUT    R8
#define WORDS  R9
#define ODD    R10 // where the kernel must leave off
#define DIGITS R13
#define DOTS   R14

#define IS_DIGIT(text, to) \
	VPSUBB   movetextTables_zero(BX), text, to; \
	VPMINUB  movetextTables_nine(BX), to, Y10;  \
	VPCMPEQB Y10, to, to

// copyMovesAVX2 starts each block between words and outside comments. Carries find the
// comments, and run through the digits and then the dots that a word starts with.
//
// func copyMovesAVX2(room, text []byte, t *movetextTables) (written, read int)
TEXT ·copyMovesAVX2(SB), NOSPLIT, $0-72
	MOVQ    room_base+0(FP), OUT
	MOVQ    text_base+24(FP), TEXT_AT
	MOVQ    text_len+32(FP), LAST
	ADDQ    TEXT_AT, LAST
	MOVQ    t+48(FP), BX
	VMOVDQU movetextTables_open(BX), Y4
	VMOVDQU movetextTables_close(BX), Y5
	VMOVDQU movetextTables_dot(BX), Y6
	VMOVDQU movetextTables_asides(BX), Y7
	VMOVDQU movetextTables_spaces(BX), Y8

block:
	VMOVDQU (TEXT_AT), Y0
	VMOVDQU 32(TEXT_AT), Y1
	MATCHES(Y4, OPENS)
	MATCHES(Y5, DX)
	MEMBERS(Y8, WORDS)
	IS_DIGIT(Y0, Y2)
	IS_DIGIT(Y1, Y3)
	GATHER(DIGITS)
	MATCHES(Y6, DOTS)
	STOPS(Y0, Y2)
	STOPS(Y1, Y3)
	GATHER(ODD)
	NOTQ    DX
	LEAQ    (DX)(OPENS*1), INSIDE
	XORQ    OPENS, DX
	XORQ    DX, INSIDE
	ORQ     OPENS, WORDS
	ORQ     INSIDE, WORDS
	NOTQ    WORDS
	ANDQ    WORDS, ODD

	// A brace that opens within a comment is odd too, as that may have lost its end.
	LZCNTQ OPENS, DX
	ANDQ   INSIDE, OPENS
	ORQ    OPENS, ODD

	// A number is digits, then dots, and then no digit. OPENS becomes the bytes of the moves.
	LEAQ  (WORDS)(WORDS*1), R15
	ANDNQ WORDS, R15, AX
	ANDQ  DIGITS, AX
	ADDQ  DIGITS, AX
	ANDNQ DIGITS, AX, OPENS
	ANDNQ AX, DIGITS, AX
	ANDNQ AX, DOTS, CX
	ORQ   CX, ODD
	ADDQ  DOTS, AX
	ANDNQ DOTS, AX, CX
	ORQ   CX, OPENS
	ANDNQ AX, DOTS, AX
	ANDQ  DIGITS, AX
	ORQ   AX, ODD
	ANDNQ WORDS, OPENS, OPENS

	// DX becomes the start of the next block. The last opening brace serves, if that is far on, and is known the soonest.
	TESTQ ODD, ODD
	JNE   lastPlace
	CMPL  DX, $32
	JLT   placed

lastPlace:
	// Else it is the last place between words and outside comments, up to the first odd one.
	BLSMSKQ ODD, DX
	ORQ     R15, INSIDE
	ANDNQ   DX, INSIDE, DX
	LZCNTQ  DX, DX

placed:
	XORL  $63, DX
	JEQ   done
	BZHIQ DX, OPENS, OPENS
	LEAQ  (OPENS)(OPENS*1), AX
	XORQ  AX, OPENS
	JEQ   advance

move:
	// OPENS has the start and the end of each.
	TZCNTQ  OPENS, AX
	BLSRQ   OPENS, OPENS
	TZCNTQ  OPENS, CX
	SUBL    AX, CX
	CMPL    CX, $16
	JGE     longOrLone
	MOVBLZX 1(TEXT_AT)(AX*1), R15
	CMPB    movetextTables_secondInMove(BX)(R15*1), $0
	JEQ     longOrLone
	VMOVDQU (TEXT_AT)(AX*1), X2
	VMOVDQU X2, (OUT)
	MOVB    $' ', (OUT)(CX*1)
	LEAQ    1(OUT)(CX*1), OUT
	BLSRQ   OPENS, OPENS
	JNE     move

advance:
	ADDQ DX, TEXT_AT
	CMPQ TEXT_AT, LAST
	JLT  block
	XORL AX, AX

longOrLone:
	ADDQ AX, TEXT_AT

done:
	SUBQ room_base+0(FP), OUT
	SUBQ text_base+24(FP), TEXT_AT
	MOVQ OUT, written+56(FP)
	MOVQ TEXT_AT, read+64(FP)
	VZEROUPPER
	RET

#define QUOTES R8
#define TAG    R9  // where the next is stored
#define LENGTH R10 // of the lines so far
#define OPEN   R11
#define CLOSE  R12
#define SIZE   R13
#define COUNT  R14

// plainTagsAVX2 follows cutInGo. It then counts the brackets and line ends, of which each tag has three.
//
// func plainTagsAVX2(p *PlainTags, text []byte, quotes []uint16, t *movetextTables) (count, length int)
TEXT ·plainTagsAVX2(SB), NOSPLIT, $0-80
	MOVQ p+0(FP), TAG
	MOVQ text_base+8(FP), TEXT_AT
	MOVQ text_len+16(FP), SIZE
	MOVQ quotes_base+32(FP), QUOTES
	MOVQ quotes_len+40(FP), LAST
	LEAQ -4(QUOTES)(LAST*2), LAST
	SUBQ $(32+4), SIZE // so that the count may read a whole register past any tag
	XORL LENGTH, LENGTH
	XORL COUNT, COUNT
	JMP  more

tag:
	MOVWLZX (QUOTES), OPEN
	MOVWLZX 2(QUOTES), CLOSE
	CMPQ    CLOSE, SIZE
	JGT     count
	LEAL    3(LENGTH), AX
	CMPL    OPEN, AX
	JLT     count
	CMPB    (TEXT_AT)(LENGTH*1), $'['
	JNE     count
	CMPB    1(TEXT_AT)(LENGTH*1), $' '
	JLS     count
	CMPB    -1(TEXT_AT)(OPEN*1), $' '
	JNE     count
	CMPB    -2(TEXT_AT)(OPEN*1), $' '
	JLS     count
	MOVW    LENGTH, PlainTag_start(TAG)
	MOVW    OPEN, PlainTag_open(TAG)
	MOVW    CLOSE, PlainTag_close(TAG)
	CMPW    1(TEXT_AT)(CLOSE*1), $0x0a5d // "]\n"
	JEQ     ended
	CMPL    (TEXT_AT)(CLOSE*1), $0x0a0d5d22 // "\"]\r\n"
	JNE     count
	INCL    CLOSE

ended:
	LEAL 3(CLOSE), LENGTH
	ADDQ $PlainTag__size, TAG
	ADDQ $4, QUOTES
	INCL COUNT

more:
	CMPQ QUOTES, LAST
	JLS  tag

count:
	MOVQ    t+56(FP), BX
	VMOVDQU movetextTables_tagSigns(BX), Y7
	LEAL    (COUNT)(COUNT*2), DX
	XORL    CX, CX
	LEAQ    -32(LENGTH), LAST

signs:
	VMOVDQU   (TEXT_AT)(CX*1), Y0
	VPSHUFB   Y0, Y7, Y2
	VPCMPEQB  Y0, Y2, Y2
	VPMOVMSKB Y2, AX
	CMPQ      CX, LAST
	JGE       lastSigns
	POPCNTL   AX, AX
	SUBL      AX, DX
	ADDQ      $32, CX
	JMP       signs

lastSigns:
	NEGQ    CX
	ADDQ    LENGTH, CX
	BZHIL   CX, AX, AX
	POPCNTL AX, AX
	XORL    CX, CX
	CMPL    AX, DX
	CMOVLNE CX, COUNT
	CMOVLNE CX, LENGTH
	MOVQ    COUNT, count+64(FP)
	MOVQ    LENGTH, length+72(FP)
	VZEROUPPER
	RET
