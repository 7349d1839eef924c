//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "lanes_amd64.h"

#define BOARD    AX
#define TABLES   BX
#define MOVES    SI
#define AT       DI  // the first of the four moves in hand
#define ROOM     R8  // the frame, from its first whole register on
#define KING     R9  // our king's squareLanes
#define COUNT    R10
#define PROMOTED R11 // the moves that count four times
#define LEFT_OUT R12
#define KNIGHTS  R13
#define SQUARES  R14 // lanesBySquare
#define BITS     R15 // squareBits

#define EMPTY      Y0
#define EMPTY_EAST Y1 // where a step to the east may pass without having wrapped round
#define EMPTY_WEST Y2
#define OCCUPIED   Y3
#define MEN        Y4
#define DANGER     Y5
#define PINNED     Y6 // on the line in hand
#define ALL_PINNED Y7
#define REACH      Y8
#define T          Y9
#define U          Y10
#define V          Y11
#define FROM       Y12
#define CHANGE     Y13 // both squares of the move
#define NOT_A      Y14
#define NOT_H      Y15

// Once their men are done with, some registers get other jobs.
#define US           Y12
#define TARGETS      Y13
#define TARGETS_EAST Y14
#define TARGETS_WEST Y15
#define PAWNS        Y5

// A direction is the offset of its ray in a squareLanes.
#define NORTH      0
#define EAST       8
#define NORTH_EAST 16
#define NORTH_WEST 24
#define SOUTH      32
#define WEST       40
#define SOUTH_WEST 48
#define SOUTH_EAST 56

// ROOM has three registers for each direction: where two and four empty squares end, and its moves. The pins of the four lines follow.
#define EMPTY2(direction) (12*direction)(ROOM)
#define EMPTY4(direction) (12*direction+32)(ROOM)
#define WORDS(direction)  (12*direction+64)
#define PINS(direction)   (768+4*direction)(ROOM)

// MOVED loads one of their sets as it is after each move.
#define MOVED(set, to) \
	VPBROADCASTQ set(BOARD), to; \
	VPAND        FROM, to, T;    \
	VPCMPEQQ     FROM, T, T;     \
	VPAND        CHANGE, T, T;   \
	VPXOR        T, to, to

// SLIDE sets REACH to where MEN get by a Kogge-Stone fill and one more step, which may have wrapped round.
#define SLIDE(shift, step, empty, empty2, empty4) \
	shift $(step), MEN, T;     \
	VPAND empty, T, T;         \
	VPOR  T, MEN, REACH;       \
	shift $(2*step), REACH, T; \
	VPAND empty2, T, T;        \
	VPOR  T, REACH, REACH;     \
	shift $(4*step), REACH, T; \
	VPAND empty4, T, T;        \
	VPOR  T, REACH, REACH;     \
	shift $(step), REACH, REACH

#define THEIR_SLIDE(direction, shift, step, empty) \
	shift   $(step), empty, U;    \
	VPAND   empty, U, U;          \
	shift   $(2*step), U, V;      \
	VPAND   U, V, V;              \
	VMOVDQA U, EMPTY2(direction); \
	VMOVDQA V, EMPTY4(direction); \
	SLIDE(shift, step, empty, U, V)

// PIN_BELOW takes a REACH that went up the board. A man is pinned where that meets what our king sees, looking down.
#define PIN_BELOW(looking, step) \
	VPOR         REACH, DANGER, DANGER; \
	VPBROADCASTQ looking(KING), U;      \
	VPAND        U, REACH, REACH;       \
	VPAND        U, OCCUPIED, U;        \
	VPSRLQ       $(step), U, U;         \
	VPSRLQ       $(step), U, T;         \
	VPOR         T, U, U;               \
	VPSRLQ       $(2*step), U, T;       \
	VPOR         T, U, U;               \
	VPSRLQ       $(4*step), U, T;       \
	VPOR         T, U, U;               \
	VPANDN       REACH, U, PINNED

// PIN_ABOVE follows it with the REACH that went down the same line. The nearest man above the king is the lowest bit.
#define PIN_ABOVE(looking) \
	VPOR         REACH, DANGER, DANGER; \
	VPBROADCASTQ looking(KING), U;      \
	VPAND        U, OCCUPIED, U;        \
	VPXOR        T, T, T;               \
	VPSUBQ       U, T, T;               \
	VPAND        U, REACH, REACH;       \
	VPAND        T, REACH, REACH;       \
	VPOR         REACH, PINNED, PINNED; \
	VMOVDQA      PINNED, PINS(looking); \
	VPOR         PINNED, ALL_PINNED, ALL_PINNED

// OUR_MEN sets MEN to those of a set that may move on a line, and V to all our men that may.
#define OUR_MEN(set, line) \
	VPXOR        PINS(line), ALL_PINNED, V; \
	VPANDN       US, V, V;                  \
	VPBROADCASTQ set(BOARD), MEN;           \
	VPAND        V, MEN, MEN

#define OUR_SLIDE(direction, shift, step, empty) \
	SLIDE(shift, step, empty, EMPTY2(direction), EMPTY4(direction))

// TALLY adds the bits of four lanes to a total. The integer units are otherwise idle.
#define TALLY(lanes, at, total) \
	VMOVDQA lanes, (at)(ROOM); \
	POPCNTQ (at+0)(ROOM), CX;  \
	POPCNTQ (at+8)(ROOM), DX;  \
	ADDQ    DX, CX;            \
	POPCNTQ (at+16)(ROOM), DX; \
	ADDQ    DX, CX;            \
	POPCNTQ (at+24)(ROOM), DX; \
	ADDQ    DX, CX;            \
	ADDQ    CX, total

// In one direction no two men reach the same square, so counting bits counts moves.
#define COUNT_REACH(direction, targets) \
	VPAND targets, REACH, REACH; \
	TALLY(REACH, WORDS(direction), COUNT)

// PAWNS_TAKE adds the pawns' captures to REACH, and gathers in PINNED those that promote, a rank for each way to move.
#define PAWNS_TAKE(step, targets) \
	VPAND  PAWNS, V, T;                     \
	VPSLLQ $(step), T, T;                   \
	VPAND  OCCUPIED, T, T;                  \
	VPAND  targets, T, T;                   \
	VPOR   T, REACH, REACH;                 \
	VPAND  replyTables_rank8(TABLES), T, T; \
	VPSRLQ $8, PINNED, PINNED;              \
	VPOR   T, PINNED, PINNED

// CASTLE adds the king's landing square to REACH unless U, or the capture of the rook, is in the way.
#define CASTLE(rook, landing) \
	VPAND    rook(TABLES), CHANGE, T; \
	VPOR     T, U, U;                 \
	VPXOR    T, T, T;                 \
	VPCMPEQQ T, U, U;                 \
	VPAND    landing(TABLES), U, U;   \
	VPOR     U, REACH, REACH

// countRepliesAVX2 makes four moves at once, one in each lane, and counts the replies to each without a branch on the board.
//
// func countRepliesAVX2(b *replyBoard, moves []Move, t *replyTables) (replies int, leftOut uint64)
TEXT ·countRepliesAVX2(SB), 0, $928-56
	MOVQ b+0(FP), BOARD
	MOVQ moves_base+8(FP), MOVES
	MOVQ t+32(FP), TABLES
	MOVQ replyBoard_kingLanes(BOARD), KING
	LEAQ ·lanesBySquare(SB), SQUARES
	LEAQ ·squareBits(SB), BITS
	LEAQ 31(SP), ROOM
	ANDQ $~31, ROOM
	XORL AT, AT
	XORL COUNT, COUNT
	XORL PROMOTED, PROMOTED
	XORL LEFT_OUT, LEFT_OUT

fourMoves:
	VPMOVZXDQ    (MOVES)(AT*4), T
	VPBROADCASTQ replyBoard_turning(BOARD), U
	VPXOR        U, T, T
	VPSRLQ       $6, T, U
	VPAND        replyTables_squareMask(TABLES), T, T
	VPAND        replyTables_squareMask(TABLES), U, U
	VMOVDQU      replyTables_a1(TABLES), V
	VPSLLVQ      T, V, FROM
	VPSLLVQ      U, V, U
	VPOR         U, FROM, CHANGE
	VPBROADCASTQ replyBoard_occupied(BOARD), OCCUPIED
	VPOR         U, OCCUPIED, OCCUPIED
	VPXOR        FROM, OCCUPIED, OCCUPIED
	VMOVDQU      replyTables_notFileA(TABLES), NOT_A
	VMOVDQU      replyTables_notFileH(TABLES), NOT_H
	VPCMPEQQ     T, T, T
	VPXOR        T, OCCUPIED, EMPTY
	VPANDN       NOT_A, OCCUPIED, EMPTY_EAST
	VPANDN       NOT_H, OCCUPIED, EMPTY_WEST
	VPXOR        DANGER, DANGER, DANGER
	VPXOR        ALL_PINNED, ALL_PINNED, ALL_PINNED

	// What their sliders attack, and whom they pin.
	MOVED(replyBoard_theirStraight, MEN)
	THEIR_SLIDE(NORTH, VPSLLQ, 8, EMPTY)
	PIN_BELOW(SOUTH, 8)
	THEIR_SLIDE(SOUTH, VPSRLQ, 8, EMPTY)
	PIN_ABOVE(NORTH)
	THEIR_SLIDE(EAST, VPSLLQ, 1, EMPTY_EAST)
	VPAND NOT_A, REACH, REACH
	PIN_BELOW(WEST, 1)
	THEIR_SLIDE(WEST, VPSRLQ, 1, EMPTY_WEST)
	VPAND NOT_H, REACH, REACH
	PIN_ABOVE(EAST)
	MOVED(replyBoard_theirDiagonal, MEN)
	THEIR_SLIDE(NORTH_EAST, VPSLLQ, 9, EMPTY_EAST)
	VPAND NOT_A, REACH, REACH
	PIN_BELOW(SOUTH_WEST, 9)
	THEIR_SLIDE(SOUTH_WEST, VPSRLQ, 9, EMPTY_WEST)
	VPAND NOT_H, REACH, REACH
	PIN_ABOVE(NORTH_EAST)
	THEIR_SLIDE(NORTH_WEST, VPSLLQ, 7, EMPTY_WEST)
	VPAND NOT_H, REACH, REACH
	PIN_BELOW(SOUTH_EAST, 7)
	THEIR_SLIDE(SOUTH_EAST, VPSRLQ, 7, EMPTY_EAST)
	VPAND NOT_A, REACH, REACH
	PIN_ABOVE(NORTH_WEST)

	// Their knights go one file aside and two ranks, or two files and one rank.
	MOVED(replyBoard_theirKnights, MEN)
	VPSLLQ $1, MEN, U
	VPSRLQ $1, MEN, V
	VPAND  NOT_A, U, U
	VPAND  NOT_H, V, V
	VPOR   U, V, MEN
	VPSLLQ $16, MEN, T
	VPSRLQ $16, MEN, MEN
	VPOR   T, MEN, MEN
	VPOR   MEN, DANGER, DANGER
	VPSLLQ $1, U, U
	VPSRLQ $1, V, V
	VPAND  NOT_A, U, U
	VPAND  NOT_H, V, V
	VPOR   U, V, REACH

	// Their king joins those that go a rank up or down, and their pawns those that go down.
	MOVED(replyBoard_theirKing, MEN)
	VPSLLQ $1, MEN, U
	VPSRLQ $1, MEN, V
	VPAND  NOT_A, U, U
	VPAND  NOT_H, V, V
	VPOR   U, V, U
	VPOR   U, DANGER, DANGER
	VPOR   U, MEN, MEN
	VPOR   MEN, REACH, REACH
	VPSLLQ $8, REACH, T
	VPOR   T, DANGER, DANGER
	MOVED(replyBoard_theirPawns, MEN)
	VPSLLQ $1, MEN, U
	VPSRLQ $1, MEN, V
	VPAND  NOT_A, U, U
	VPAND  NOT_H, V, V
	VPOR   U, V, U
	VPOR   U, REACH, REACH
	VPSRLQ $8, REACH, REACH
	VPOR   REACH, DANGER, DANGER

	// MEN becomes all ones in the lanes that are counted here. In a faulty position a move may take our king.
	VPSRLQ       $16, FROM, U
	VPBROADCASTQ replyBoard_besidePawns(BOARD), T
	VPAND        T, U, U
	VPOR         replyTables_rank1(TABLES), U, U
	VPAND        CHANGE, MEN, MEN
	VPAND        U, MEN, MEN
	VPOR         CHANGE, DANGER, U
	VPBROADCASTQ replyBoard_king(BOARD), T
	VPAND        T, U, U
	VPOR         U, MEN, MEN
	VPMOVZXDQ    (MOVES)(AT*4), U
	VPSRLQ       $const_specialShift, U, U
	VPOR         U, MEN, MEN
	VPXOR        T, T, T
	VPCMPEQQ     T, MEN, MEN
	VMOVMSKPD    MEN, CX
	XORL         $15, CX
	SHLXQ        AT, CX, CX
	ORQ          CX, LEFT_OUT

	// Our king steps or castles.
	VPBROADCASTQ KING_LEAPS(KING), REACH
	VPANDN       REACH, DANGER, REACH
	VPBROADCASTQ replyBoard_shortPath(BOARD), T
	VPOR         OCCUPIED, DANGER, U
	VPAND        T, U, U
	CASTLE(replyTables_h1, replyTables_g1)
	VPBROADCASTQ replyBoard_longPath(BOARD), T
	VPAND        T, OCCUPIED, U
	VPAND        replyTables_c1d1(TABLES), DANGER, T
	VPOR         T, U, U
	CASTLE(replyTables_a1, replyTables_c1)
	VPBROADCASTQ replyBoard_us(BOARD), T
	VPANDN       T, CHANGE, US
	VPANDN       MEN, US, TARGETS
	VPAND        TARGETS, NOT_A, TARGETS_EAST
	VPAND        TARGETS, NOT_H, TARGETS_WEST
	COUNT_REACH(SOUTH, TARGETS)

	// Each of our knights counts where it is neither taken nor pinned.
	VPANDN US, ALL_PINNED, V
	MOVQ   replyBoard_knights(BOARD), KNIGHTS
	TESTQ  KNIGHTS, KNIGHTS
	JEQ    sliders

knight:
	TZCNTQ       KNIGHTS, CX
	VPBROADCASTQ (BITS)(CX*8), T
	VPAND        T, V, U
	VPCMPEQQ     T, U, U
	SHLQ         SQUARE_SHIFT, CX
	VPBROADCASTQ KNIGHT_LEAPS(SQUARES)(CX*1), REACH
	VPAND        U, REACH, REACH
	COUNT_REACH(WEST, TARGETS)
	BLSRQ        KNIGHTS, KNIGHTS
	JNE          knight

sliders:
	// The pawns' moves go with those of the sliders in the same direction.
	VPBROADCASTQ replyBoard_pawns(BOARD), PAWNS
	OUR_MEN(replyBoard_straight, NORTH)
	OUR_SLIDE(NORTH, VPSLLQ, 8, EMPTY)
	VPAND  PAWNS, V, T
	VPSLLQ $8, T, T
	VPAND  EMPTY, T, T
	VPOR   T, REACH, REACH
	VPAND  replyTables_rank8(TABLES), T, PINNED
	VPAND  TARGETS, PINNED, PINNED
	VPAND  replyTables_rank3(TABLES), T, T
	VPSLLQ $8, T, T
	VPAND  EMPTY, T, T
	VPOR   T, REACH, REACH
	COUNT_REACH(NORTH, TARGETS)
	OUR_SLIDE(SOUTH, VPSRLQ, 8, EMPTY)
	COUNT_REACH(SOUTH, TARGETS)
	OUR_MEN(replyBoard_straight, EAST)
	OUR_SLIDE(EAST, VPSLLQ, 1, EMPTY_EAST)
	COUNT_REACH(EAST, TARGETS_EAST)
	OUR_SLIDE(WEST, VPSRLQ, 1, EMPTY_WEST)
	COUNT_REACH(WEST, TARGETS_WEST)
	OUR_MEN(replyBoard_diagonal, NORTH_EAST)
	OUR_SLIDE(NORTH_EAST, VPSLLQ, 9, EMPTY_EAST)
	PAWNS_TAKE(9, TARGETS_EAST)
	COUNT_REACH(NORTH_EAST, TARGETS_EAST)
	OUR_SLIDE(SOUTH_WEST, VPSRLQ, 9, EMPTY_WEST)
	COUNT_REACH(SOUTH_WEST, TARGETS_WEST)
	OUR_MEN(replyBoard_diagonal, NORTH_WEST)
	OUR_SLIDE(NORTH_WEST, VPSLLQ, 7, EMPTY_WEST)
	PAWNS_TAKE(7, TARGETS_WEST)
	COUNT_REACH(NORTH_WEST, TARGETS_WEST)
	OUR_SLIDE(SOUTH_EAST, VPSRLQ, 7, EMPTY_EAST)
	COUNT_REACH(SOUTH_EAST, TARGETS_EAST)
	TALLY(PINNED, WORDS(NORTH), PROMOTED)

	ADDQ $4, AT
	CMPQ AT, moves_len+16(FP)
	JLT  fourMoves

	LEAQ (PROMOTED)(PROMOTED*2), PROMOTED
	ADDQ PROMOTED, COUNT
	MOVQ COUNT, replies+40(FP)
	MOVQ LEFT_OUT, leftOut+48(FP)
	VZEROUPPER
	RET
