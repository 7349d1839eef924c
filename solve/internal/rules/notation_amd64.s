//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "layout_amd64.h"
#include "lanes_amd64.h"

#define POSITION DI
#define OUT      SI
#define MOVES    R8 // written so far
#define SIDE     R9 // 32 times the colour of the side to move
#define BITS     R10
#define ROLE     R11
#define TO       R12
#define FROM     R13
#define RIVALS   R14

#define MINORS Y0
#define MAJORS Y1
#define LEFT   Y2

// writeSANAVX2 keeps the men in two registers. The moves are known to be legal.
//
// func writeSANAVX2(dst []byte, p *Position, line []Move, next *Position, firsts *[King + 1][8]byte) (moves, length int)
TEXT ·writeSANAVX2(SB), NOSPLIT, $0-88
	MOVQ    dst_base+0(FP), OUT
	ADDQ    dst_len+8(FP), OUT
	MOVQ    p+24(FP), AX
	MOVQ    next+56(FP), POSITION
	LEAQ    ·squareBits(SB), BITS
	XORL    MOVES, MOVES
	MOVBLZX Position_turn(AX), SIDE
	SHLL    $const_fourLanesShift, SIDE
	VMOVDQU MINORS_AT(AX), MINORS
	VMOVDQU MAJORS_AT(AX), MAJORS

next:
	VMOVDQU MINORS, MINORS_AT(POSITION)
	VMOVDQU MAJORS, MAJORS_AT(POSITION)
	CMPQ    MOVES, line_len+40(FP)
	JGE     done
	MOVQ    line_base+32(FP), AX
	MOVL    (AX)(MOVES*4), FROM
	RORXL   $12, FROM, ROLE
	ANDL    $7, ROLE
	RORXL   $6, FROM, TO
	ANDL    $63, TO
	MOVL    FROM, AX
	SHRL    $16, AX // the role once it has moved, with the marks of a special move above it
	CMPL    AX, ROLE
	JNE     done
	ANDL    $63, FROM

	// Another piece of its kind may have a clear way to the square.
	MOVL  ROLE, AX
	SHLL  $6, AX
	ADDL  TO, AX
	LEAQ  ·plainOrigins(SB), CX
	MOVQ  PAWNS_AT(POSITION), RIVALS
	BTSQ  FROM, RIVALS
	ANDNQ (CX)(AX*8), RIVALS, RIVALS
	ANDQ  Position_roles(POSITION)(ROLE*8), RIVALS
	ANDQ  Position_us(POSITION), RIVALS
	JNE   rivals

write:
	// Each letter is written, and passed only if it belongs.
	MOVL    FROM, AX
	ANDL    $7, AX
	ADDQ    firsts+64(FP), AX
	MOVBLZX (AX)(ROLE*8), AX
	MOVB    AX, (OUT)
	SHRXQ   TO, Position_them(POSITION), CX
	ANDL    $1, CX
	LEAL    (ROLE)(CX*1), AX
	NEGL    AX
	ADCQ    $0, OUT
	MOVB    $'x', (OUT)
	ADDQ    CX, OUT
	MOVL    TO, CX
	SHLL    $5, CX
	MOVL    TO, AX
	ORL     CX, AX
	ANDL    $0x0707, AX
	ADDL    $0x202b3161, AX // "a1+ "
	MOVL    AX, (OUT)

	// The move is made, to see whether it checks.
	FIND_MAN(MINORS, MAJORS, (BITS)(FROM*8), LEFT)
	VPBROADCASTQ (BITS)(TO*8), Y3
	VPAND        Y3, Y4, Y4
	VPAND        Y3, Y5, Y5
	VPOR         LEFT, Y3, Y3
	VPANDN       MINORS, Y3, MINORS
	VPANDN       MAJORS, Y3, MAJORS
	VPOR         Y4, MINORS, MINORS
	VPOR         Y5, MAJORS, MAJORS
	VPERMQ       EVERY_US, MAJORS, Y5
	VPERMQ       EVERY_THEM, MAJORS, Y4
	VPOR         Y5, Y4, Y4
	MOVQ         KINGS_AT(POSITION), AX
	ANDQ         Position_them(POSITION), AX
	TZCNTQ       AX, AX
	SHLL         SQUARE_SHIFT, AX
	LEAQ         ·lanesBySquare(SB), DX
	ADDQ         DX, AX
	XORL         $(1<<const_fourLanesShift), SIDE
	XORL         CX, CX
	TEST_KING(MINORS, MAJORS, Y5, Y4, AX, SIDE)
	SETNE        CX
	VPERMQ       SWAP_SIDES, MAJORS, MAJORS
	MOVB         $' ', 2(OUT)(CX*1)
	LEAQ         3(OUT)(CX*1), OUT
	INCQ         MOVES
	JMP          next

rivals:
	TZCNTQ RIVALS, AX
	SHLL   $6, AX
	ADDL   TO, AX
	LEAQ   ·between(SB), DX
	MOVQ   Position_us(POSITION), CX
	ORQ    Position_them(POSITION), CX
	ANDQ   (DX)(AX*8), CX
	JEQ    done
	BLSRQ  RIVALS, RIVALS
	JNE    rivals
	JMP    write

done:
	SHRL $const_fourLanesShift, SIDE
	MOVB SIDE, Position_turn(POSITION)
	MOVQ MOVES, moves+72(FP)
	SUBQ dst_base+0(FP), OUT
	SUBQ dst_len+8(FP), OUT
	MOVQ OUT, length+80(FP)
	VZEROUPPER
	RET
