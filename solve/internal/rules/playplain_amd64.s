//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "layout_amd64.h"
#include "lanes_amd64.h"

#define POSITION DI
#define TEXT_AT  SI
#define TEXT_END R8
#define MOVES    R9  // played so far
#define BITS     R10
#define ROLE     R11
#define TO       R12
#define FROM     R13
#define ORIGINS  R14
#define SIZE     BX  // of the move's text, with its space

#define MINORS Y0
#define MAJORS Y1
#define LEFT   Y2 // the bit of FROM, in every lane

// KEEP_PLAIN narrows ORIGINS to our men that could make the move on an empty board.
#define KEEP_PLAIN \
	MOVBLZX Position_turn(POSITION), AX; \
	MOVQ    Position_them(POSITION), CX; \
	BTQ     TO, CX;                      \
	ADCL    AX, AX;                      \
	LEAL    (ROLE)(AX*8), AX;            \
	SHLL    $6, AX;                      \
	ADDL    TO, AX;                      \
	LEAQ    ·plainOrigins(SB), CX;       \
	ANDQ    Position_us(POSITION), ORIGINS; \
	ANDQ    (CX)(AX*8), ORIGINS

// BLOCKERS sets AX to the men between FROM and TO.
#define BLOCKERS \
	MOVL TO, CX;                      \
	SHLL $6, CX;                      \
	ADDL FROM, CX;                    \
	LEAQ ·between(SB), DX;            \
	MOVQ Position_us(POSITION), AX;   \
	ORQ  Position_them(POSITION), AX; \
	ANDQ (DX)(CX*8), AX

// COPY sets a field of the position at CX. A wider load would have to wait for the stores just made.
#define COPY(move, field) \
	move field(POSITION), AX; \
	move AX, field(CX)

// playPlainAVX2 follows playPlainInGo step by step. The men stay in two registers, and are stored after each move.
//
// func playPlainAVX2(p *Position, room []Move, line []byte, afterFirst *Position) (moves, length int)
TEXT ·playPlainAVX2(SB), NOSPLIT, $0-80
	MOVQ    p+0(FP), POSITION
	MOVQ    line_base+32(FP), TEXT_AT
	MOVQ    line_len+40(FP), TEXT_END
	LEAQ    ·squareBits(SB), BITS
	ADDQ    TEXT_AT, TEXT_END
	XORL    MOVES, MOVES
	VMOVDQU MINORS_AT(POSITION), MINORS
	VMOVDQU MAJORS_AT(POSITION), MAJORS

next:
	CMPQ  MOVES, room_len+16(FP)
	JGE   done
	MOVQ  TEXT_END, DX
	SUBQ  TEXT_AT, DX
	CMPQ  DX, $4
	JLT   done
	MOVL  (TEXT_AT), FROM
	SUBL  $0x31613161, FROM // "a1a1"
	TESTL $0xf8f8f8f8, FROM
	JNE   san
	CMPQ  DX, $4
	JEQ   uci
	CMPB  4(TEXT_AT), $' '
	JNE   san

uci:
	MOVL      $5, SIZE
	RORXL     $5, FROM, AX
	ORL       AX, FROM
	RORXL     $16, FROM, TO
	ANDL      $63, FROM
	ANDL      $63, TO
	FIND_MAN(MINORS, MAJORS, (BITS)(FROM*8), LEFT)
	VMOVMSKPD Y4, ROLE
	VMOVMSKPD Y5, AX
	SHLL      $4, AX
	LEAL      0x80(ROLE)(AX*1), ROLE
	TZCNTL    ROLE, ROLE
	MOVQ      (BITS)(FROM*8), ORIGINS
	KEEP_PLAIN
	JEQ       done

play:
	// The way must be clear, and a double step must not end beside a pawn of theirs.
	BLOCKERS
	MOVQ  (BITS)(TO*8), CX
	MOVQ  Position_us(POSITION), DX
	ANDQ  CX, DX
	ORQ   DX, AX
	ANDQ  PAWNS_AT(POSITION), ORIGINS
	RORXQ $16, ORIGINS, DX
	RORXQ $48, ORIGINS, R15
	ORQ   R15, DX
	ANDQ  CX, DX
	RORXQ $1, DX, R15
	LEAQ  (R15)(DX*2), DX
	ANDQ  Position_them(POSITION), DX
	ANDQ  PAWNS_AT(POSITION), DX
	ORQ   DX, AX
	JNE   done

	// MINORS and Y7 become the men after the move, which must leave our king safe.
	VPBROADCASTQ (BITS)(TO*8), Y3
	MOVE_MAN(MINORS, MAJORS, LEFT, Y7)
	VPERMQ       EVERY_US, Y7, Y4
	VPERMQ       EVERY_THEM, Y7, Y5
	VPOR         Y5, Y4, Y4
	MOVQ         KINGS_AT(POSITION), AX
	ANDQ         Position_us(POSITION), AX
	TZCNTQ       AX, AX
	CMPL         ROLE, $const_King
	CMOVLEQ      TO, AX
	SHLL         SQUARE_SHIFT, AX
	LEAQ         ·lanesBySquare(SB), DX
	ADDQ         DX, AX
	MOVBLZX      Position_turn(POSITION), R15
	RORXL        $(32-const_fourLanesShift), R15, DX
	TEST_KING(MINORS, Y7, Y5, Y4, AX, DX)
	JNE          done

	// A pawn's move or a capture starts the clock again. A king's move costs its home rank's rights.
	ANDQ    Position_them(POSITION), CX
	MOVL    Position_halfmove(POSITION), AX
	INCL    AX
	XORL    DX, DX
	ORQ     CX, ORIGINS
	CMOVLNE DX, AX
	MOVL    AX, Position_halfmove(POSITION)
	ADDL    R15, Position_fullmove(POSITION)
	LEAQ    ·homeRanks(SB), AX
	CMPL    ROLE, $const_King
	CMOVQEQ (AX)(R15*8), DX
	VMOVQ   X3, AX
	ORQ     DX, AX
	ANDNQ   Position_castling(POSITION), AX, AX
	MOVQ    AX, Position_castling(POSITION)
	XORL    $1, R15
	MOVB    R15, Position_turn(POSITION)
	MOVB    $0, Position_enPassant(POSITION)
	VPERMQ  SWAP_SIDES, Y7, MAJORS
	VMOVDQU MINORS, MINORS_AT(POSITION)
	VMOVDQU MAJORS, MAJORS_AT(POSITION)

	IMUL3L $const_roleTwice, ROLE, AX
	SHLL   $6, TO
	ADDL   FROM, AX
	ADDL   TO, AX
	MOVQ   room_base+8(FP), CX
	MOVL   AX, (CX)(MOVES*4)
	INCQ   MOVES
	ADDQ   SIZE, TEXT_AT
	CMPQ   MOVES, $1
	JNE    next

	MOVQ    afterFirst+56(FP), CX
	TESTQ   CX, CX
	JEQ     next
	VMOVDQU MINORS, MINORS_AT(CX)
	VMOVDQU MAJORS, MAJORS_AT(CX)
	COPY(MOVQ, Position_castling)
	COPY(MOVL, Position_halfmove)
	COPY(MOVL, Position_fullmove)
	COPY(MOVB, Position_enPassant)
	COPY(MOVB, Position_turn)
	COPY(MOVB, Position_chess960)
	JMP     next

san:
	// CX becomes the bits of text before the square that ends the move.
	CMPQ    DX, $8
	JLT     done
	MOVQ    (TEXT_AT), DX
	MOVQ    $-0x3131313131313131, AX
	ADDQ    DX, AX
	MOVQ    $0x8080808080808080, CX
	ANDQ    CX, AX
	TZCNTQ  AX, CX
	SUBL    $(7+16), CX
	CMPL    CX, $24
	JHI     done
	SHRXQ   CX, DX, AX
	MOVWLZX AX, TO
	SUBL    $0x3161, TO
	TESTL   $0xfffff8f8, TO
	JNE     done
	RORXL   $5, TO, R15
	ORL     R15, TO
	ANDL    $63, TO

	// A space must follow, or + or # and then a space.
	SHRL    $16, AX
	ORB     $8, AX
	XORL    SIZE, SIZE
	CMPB    AX, $'+'
	SETEQ   SIZE
	RORXL   $3, CX, AX
	LEAL    3(SIZE)(AX*1), SIZE
	CMPB    -1(TEXT_AT)(SIZE*1), $' '
	JNE     done

	MOVBLZX DX, AX
	BZHIL   CX, DX, DX
	MOVL    DX, CX
	SHRL    $16, CX
	LEAL    -'x'(CX), R15
	IMULL   R15, CX
	TESTL   CX, CX
	JNE     done
	SHLL    $const_sanStartShift, AX
	LEAQ    ·sanStarts(SB), CX
	MOVQ    sanStart_origins(CX)(AX*1), ORIGINS
	MOVBLZX sanStart_role(CX)(AX*1), ROLE
	MOVBLZX sanStart_isPiece(CX)(AX*1), AX
	SHLL    $8, AX
	MOVBLZX DH, DX
	ADDL    DX, AX
	LEAQ    ·sanSeconds(SB), CX
	ANDQ    (CX)(AX*8), ORIGINS
	ANDQ    Position_roles(POSITION)(ROLE*8), ORIGINS
	KEEP_PLAIN
	JEQ     done
	BLSRQ   ORIGINS, AX
	JNE     several

found:
	TZCNTQ ORIGINS, FROM
	FIND_MAN(MINORS, MAJORS, (BITS)(FROM*8), LEFT)
	JMP    play

several:
	MOVQ ORIGINS, R15

unblocked:
	TZCNTQ  R15, FROM
	BLOCKERS
	MOVQ    ORIGINS, CX
	BTRQ    FROM, CX
	TESTQ   AX, AX
	CMOVQNE CX, ORIGINS
	BLSRQ   R15, R15
	JNE     unblocked
	POPCNTQ ORIGINS, AX
	CMPL    AX, $1
	JEQ     found

done:
	MOVQ MOVES, moves+64(FP)
	SUBQ line_base+32(FP), TEXT_AT
	MOVQ TEXT_AT, length+72(FP)
	VZEROUPPER
	RET
