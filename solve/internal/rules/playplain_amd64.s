//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "layout_amd64.h"
#include "lanes_amd64.h"

#define POSITION DI
#define TEXT_AT  SI
#define MOVES    R8  // played so far
#define US       R9
#define THEM     R10
#define ROLE     R11
#define TO       R12
#define FROM     R13
#define ORIGINS  R14
#define TURN     R15
#define SIZE     BX  // of the move's text, with its space

#define LAST_WORD last-8(SP) // the last place in the text from which eight bytes can be read
#define PENDING   rest-16(SP)
#define PAUSE     pause-24(SP) // the moves after which the position is wanted, or the room is full
#define BELOW     below-32(SP) // added to eight bytes, it gives a top bit to the first that is below '1'
#define TOPS      tops-40(SP)

#define MINORS   Y0
#define MAJORS   Y1
#define REACHED  Y3 // the bit of TO, in every lane
#define ENEMIES  Y6
#define OCCUPIED Y7

// KEEP_PLAIN narrows ORIGINS to our men that could make the move on an empty board.
#define KEEP_PLAIN \
	MOVL TURN, AX;              \
	BTQ  TO, THEM;              \
	ADCL AX, AX;                \
	LEAL (ROLE)(AX*8), AX;      \
	SHLL $6, AX;                \
	ADDL TO, AX;                \
	LEAQ ·plainOrigins(SB), CX; \
	ANDQ US, ORIGINS;           \
	ANDQ (CX)(AX*8), ORIGINS

// BLOCKERS sets CX to the two squares as a Move has them, DX to all men, and AX to those between the squares.
#define BLOCKERS \
	RORXL $(32-6), TO, CX;   \
	ADDL  FROM, CX;          \
	LEAQ  ·between(SB), AX;  \
	LEAQ  (US)(THEM*1), DX;  \
	MOVQ  (AX)(CX*8), AX;    \
	ANDQ  DX, AX

#define BROADCAST(set, half, lanes) \
	VMOVQ        set, half; \
	VPBROADCASTQ half, lanes

// TEST_SQUARE clears the zero flag if ENEMIES attack the square in AX.
#define TEST_SQUARE \
	SHLL  SQUARE_SHIFT, AX;                     \
	LEAQ  ·lanesBySquare(SB), CX;               \
	ADDQ  CX, AX;                               \
	RORXL $(32-const_fourLanesShift), TURN, CX; \
	TEST_KING(MINORS, MAJORS, ENEMIES, OCCUPIED, AX, CX)

// SETTLE writes the men and the turn to a position, which gets no en passant square.
#define SETTLE(to) \
	LEAQ        (US)(THEM*1), AX;                \
	BROADCAST(AX, X2, Y2);                       \
	VMOVQ       US, X5;                          \
	VPINSRQ     $1, THEM, X5, X5;                \
	VINSERTI128 $1, X5, MAJORS, Y5;              \
	VPAND       Y2, MINORS, Y4;                  \
	VPAND       Y2, Y5, Y5;                      \
	VMOVDQU     Y4, MINORS_AT(to);               \
	VMOVDQU     Y5, MAJORS_AT(to);               \
	MOVBLZX     Position_turn(POSITION), AX;     \
	ADDL        MOVES, AX;                       \
	SHRL        $1, AX;                          \
	ADDL        Position_fullmove(POSITION), AX; \
	MOVL        AX, Position_fullmove(to);       \
	MOVB        TURN, Position_turn(to);         \
	MOVB        $0, Position_enPassant(to)

// COPY sets a field of the position at CX. A wider load would have to wait for the stores just made.
#define COPY(move, field) \
	move field(POSITION), AX; \
	move AX, field(CX)

// playPlainAVX2 plays what playPlainInGo plays. Until the end, the sets of the roles keep the squares that their men
// have left, which US and THEM hide. Those sets thus follow from the text alone, and the next move need not wait for them.
//
// func playPlainAVX2(p *Position, room []Move, line []byte, afterFirst *Position) (moves, length int)
TEXT ·playPlainAVX2(SB), NOSPLIT, $40-80
	MOVQ    p+0(FP), POSITION
	MOVQ    line_base+32(FP), TEXT_AT
	MOVQ    line_len+40(FP), AX
	LEAQ    -8(TEXT_AT)(AX*1), AX
	MOVQ    AX, LAST_WORD
	XORL    MOVES, MOVES
	MOVQ    Position_us(POSITION), US
	MOVQ    Position_them(POSITION), THEM
	MOVBLZX Position_turn(POSITION), TURN
	VMOVDQU MINORS_AT(POSITION), MINORS
	VMOVDQU MAJORS_AT(POSITION), MAJORS
	MOVQ    $-0x3131313131313131, AX
	MOVQ    AX, BELOW
	MOVQ    $0x8080808080808080, AX
	MOVQ    AX, TOPS
	MOVQ    room_len+16(FP), AX
	TESTQ   AX, AX
	JEQ     settled
	MOVL    $1, CX
	CMPQ    afterFirst+56(FP), $0
	CMOVQNE CX, AX
	MOVQ    AX, PAUSE

next:
	CMPQ  TEXT_AT, LAST_WORD
	JGT   nearEnd
	MOVQ  (TEXT_AT), DX
	LEAL  -0x31613161(DX), FROM // "a1a1"
	TESTL $0xf8f8f8f8, FROM
	JEQ   uciIfSpace

	// In SAN, CX becomes the bits of text before the square that ends the move.
	MOVQ   BELOW, AX
	ADDQ   DX, AX
	ANDQ   TOPS, AX
	TZCNTQ AX, CX
	SUBL   $(7+16), CX
	CMPL   CX, $16
	JHI    longSAN

square:
	SHRXQ  CX, DX, AX
	LEAL   -0x3161(AX), TO
	TESTL  $0xf8f8, TO
	JNE    done
	IMUL3L $(1<<26|1<<21), TO, TO
	SHRL   $26, TO

	// A space must follow, or + or # and then a space.
	ANDL  $0xf70000, AX
	XORL  SIZE, SIZE
	CMPL  AX, $0x230000
	SETEQ SIZE
	RORXL $3, CX, AX
	LEAL  3(SIZE)(AX*1), SIZE
	CMPB  -1(TEXT_AT)(SIZE*1), $' '
	JNE   done

	MOVBLZX DX, AX
	BZHIL   CX, DX, DX
	SHLL    $const_sanStartShift, AX
	LEAQ    ·sanStarts(SB), CX
	MOVQ    sanStart_origins(CX)(AX*1), ORIGINS
	MOVBLZX sanStart_role(CX)(AX*1), ROLE
	MOVBLZX DH, DX
	ADDL    sanStart_seconds(CX)(AX*1), DX
	LEAQ    ·sanSeconds(SB), CX
	ANDQ    (CX)(DX*8), ORIGINS
	ANDQ    Position_roles(POSITION)(ROLE*8), ORIGINS
	LEAQ    ·lanesByRole(SB), CX
	RORXL   $(32-const_fourLanesShift-1), ROLE, AX
	VMOVDQU (CX)(AX*1), Y4
	VMOVDQU 32(CX)(AX*1), Y5
	KEEP_PLAIN
	JEQ     done
	BLSRQ   ORIGINS, AX
	JNE     several

found:
	TZCNTQ ORIGINS, FROM

play:
	// The way must be clear. The lanes of Y4 and Y5 say which role moves.
	BLOCKERS
	JNE    done
	BTQ    TO, US
	JCS    done
	IMUL3L $const_roleTwice, ROLE, AX
	ADDL   CX, AX
	MOVQ   room_base+8(FP), CX
	MOVL   AX, (CX)(MOVES*4)

	// FROM becomes the square reached, as a set.
	LEAQ         ·squareBits(SB), AX
	MOVQ         (AX)(TO*8), FROM
	VPBROADCASTQ (AX)(TO*8), REACHED
	BROADCAST(THEM, X6, ENEMIES)
	VPANDN       ENEMIES, REACHED, ENEMIES
	XORQ         ORIGINS, DX
	ORQ          FROM, DX
	BROADCAST(DX, X7, OCCUPIED)

	// Our king must be safe.
	MOVQ    KINGS_AT(POSITION), AX
	ANDQ    US, AX
	TZCNTQ  AX, AX
	ORQ     FROM, ORIGINS
	CMPL    ROLE, $const_King
	CMOVLEQ TO, AX
	TEST_SQUARE
	JNE     done

made:
	// ORIGINS has the squares that change. A king's move costs its home rank's rights too.
	CMPQ    Position_castling(POSITION), $0
	JEQ     clock
	LEAQ    ·homeRanks(SB), CX
	XORL    DX, DX
	CMPL    ROLE, $const_King
	CMOVQEQ (CX)(TURN*8), DX
	ORQ     ORIGINS, DX
	ANDNQ   Position_castling(POSITION), DX, DX
	MOVQ    DX, Position_castling(POSITION)

clock:
	// A pawn's move or a capture starts it again.
	MOVL    Position_halfmove(POSITION), AX
	INCL    AX
	XORL    DX, DX
	TESTQ   FROM, THEM
	CMOVLNE DX, AX
	TESTL   ROLE, ROLE
	CMOVLEQ DX, AX
	MOVL    AX, Position_halfmove(POSITION)

	VPAND   REACHED, Y4, Y4
	VPAND   REACHED, Y5, Y5
	VPANDN  MINORS, REACHED, MINORS
	VPANDN  MAJORS, REACHED, MAJORS
	VPOR    Y4, MINORS, MINORS
	VPOR    Y5, MAJORS, MAJORS
	VMOVDQU MINORS, MINORS_AT(POSITION)
	VMOVDQU MAJORS, MAJORS_AT(POSITION)
	XORQ    US, ORIGINS
	ANDNQ   THEM, FROM, US
	MOVQ    ORIGINS, THEM
	XORL    $1, TURN
	INCQ    MOVES
	ADDQ    SIZE, TEXT_AT
	CMPQ    MOVES, PAUSE
	JNE     next

	MOVQ  afterFirst+56(FP), CX
	TESTQ CX, CX
	JEQ   done
	CMPQ  MOVES, $1
	JNE   done
	SETTLE(CX)
	COPY(MOVQ, Position_castling)
	COPY(MOVL, Position_halfmove)
	COPY(MOVB, Position_chess960)
	MOVQ  room_len+16(FP), AX
	MOVQ  AX, PAUSE
	CMPQ  MOVES, AX
	JNE   next
	JMP   done

nearEnd:
	// Only UCI is read from fewer than eight bytes.
	LEAQ  -4(TEXT_AT), DX
	CMPQ  DX, LAST_WORD
	JGT   done
	MOVL  (TEXT_AT), FROM
	SUBL  $0x31613161, FROM
	TESTL $0xf8f8f8f8, FROM
	JNE   done
	CMPQ  DX, LAST_WORD
	JEQ   uci

uciIfSpace:
	CMPB 4(TEXT_AT), $' '
	JNE  done

uci:
	MOVL      $5, SIZE
	RORXL     $5, FROM, AX
	ORL       AX, FROM
	RORXL     $16, FROM, TO
	ANDL      $63, FROM
	ANDL      $63, TO
	LEAQ      ·squareBits(SB), CX
	FIND_MAN(MINORS, MAJORS, (CX)(FROM*8), Y2)
	VMOVMSKPD Y4, ROLE
	VMOVMSKPD Y5, AX
	SHLL      $4, AX
	LEAL      0x80(ROLE)(AX*1), ROLE
	TZCNTL    ROLE, ROLE
	MOVQ      (CX)(FROM*8), ORIGINS
	KEEP_PLAIN
	JNE       play
	JMP       done

longSAN:
	// A third letter before the square must be an x.
	CMPL CX, $24
	JNE  castling
	CMPB 2(TEXT_AT), $'x'
	JEQ  square

castling:
	// TO points to the plainCastling that the text may spell.
	XORL   AX, AX
	CMPB   3(TEXT_AT), $'-'
	SETEQ  AX
	LEAL   (AX)(TURN*2), AX
	IMUL3L $plainCastling__size, AX, AX
	LEAQ   ·plainCastlings(SB), TO
	ADDQ   AX, TO
	MOVQ   plainCastling_size(TO), SIZE
	RORXL  $(32-3), SIZE, AX
	BZHIQ  AX, DX, DX
	CMPQ   DX, plainCastling_text(TO)
	JNE    done
	CMPB   Position_chess960(POSITION), $0
	JNE    done
	MOVQ   Position_castling(POSITION), AX
	TESTQ  AX, plainCastling_changed(TO)
	JEQ    done
	LEAQ   (US)(THEM*1), DX
	TESTQ  DX, plainCastling_between(TO)
	JNE    done
	BROADCAST(THEM, X6, ENEMIES)
	BROADCAST(DX, X7, OCCUPIED)
	MOVQ   plainCastling_walk(TO), ORIGINS

walk:
	TZCNTQ ORIGINS, AX
	TEST_SQUARE
	JNE    done
	BLSRQ  ORIGINS, ORIGINS
	JNE    walk

	MOVL    plainCastling_move(TO), AX
	MOVQ    room_base+8(FP), CX
	MOVL    AX, (CX)(MOVES*4)
	MOVQ    plainCastling_changed(TO), ORIGINS
	ANDNQ   ORIGINS, US, FROM
	BROADCAST(FROM, X3, REACHED)
	VMOVDQU plainCastling_landings(TO), Y4
	VMOVDQU (plainCastling_landings+32)(TO), Y5
	MOVL    $const_King, ROLE
	JMP     made

several:
	MOVQ ORIGINS, AX

unblocked:
	TZCNTQ  AX, FROM
	BLSRQ   AX, AX
	MOVQ    AX, PENDING
	BLOCKERS
	MOVQ    ORIGINS, CX
	BTRQ    FROM, CX
	TESTQ   AX, AX
	CMOVQNE CX, ORIGINS
	MOVQ    PENDING, AX
	TESTQ   AX, AX
	JNE     unblocked
	POPCNTQ ORIGINS, AX
	CMPL    AX, $1
	JEQ     found

done:
	TESTQ MOVES, MOVES
	JEQ   settled
	SETTLE(POSITION)

settled:
	MOVQ MOVES, moves+64(FP)
	SUBQ line_base+32(FP), TEXT_AT
	MOVQ TEXT_AT, length+72(FP)
	VZEROUPPER
	RET
