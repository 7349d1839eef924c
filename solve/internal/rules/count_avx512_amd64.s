//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "layout_amd64.h"

// Truth tables of VPTERNLOGQ $table, c, b, a, which leaves its result in a.
#define A_OR_B_AND_C     $0xf8
#define A_OR_B_OR_C      $0xfe
#define A_AND_B_AND_C    $0x80
#define A_AND_NEITHER    $0x10
#define A_AND_NOT_B_OR_C $0xb0
#define IF_C_B_ELSE_A    $0xd8
#define NOT_B            $0x33

#define STEP     Z0
#define STEP2    Z1
#define STEP4    Z2
#define ON_BOARD Z3
#define US       Z4
#define THEM     Z5
#define PAWNS    Z6
#define KNIGHTS  Z7
#define SLIDERS  Z8
#define KINGS    Z9
#define KING     Z10
#define OPEN     Z11
#define OPEN2    Z12
#define OPEN4    Z13
#define T        Z14
#define U        Z16
#define DANGER   Z17
#define RAYS     Z18
#define PINS     Z19
#define FOUND    Z20
#define KINGSTEP Z21
#define TARGETS  Z22
#define CHECKERS Z23
#define MOVERS   Z24
#define MOVES    Z25
#define JUMP     Z26
#define STEPS    Z27
#define ENEMIES  Z28

// SPANS sets OPEN2 and OPEN4 to where two and four open squares end.
#define SPANS \
	VPROLVQ STEP, OPEN, T;   \
	VPANDQ  T, OPEN, OPEN2;  \
	VPROLVQ STEP2, OPEN2, T; \
	VPANDQ  T, OPEN2, OPEN4

// SLIDE turns men into the squares that they attack in each lane's direction: a Kogge-Stone fill.
#define SLIDE(men) \
	VPROLVQ    STEP, men, T;                \
	VPTERNLOGQ A_OR_B_AND_C, T, OPEN, men;  \
	VPROLVQ    STEP2, men, T;               \
	VPTERNLOGQ A_OR_B_AND_C, T, OPEN2, men; \
	VPROLVQ    STEP4, men, T;               \
	VPTERNLOGQ A_OR_B_AND_C, T, OPEN4, men; \
	VPROLVQ    STEP, men, men;              \
	VPANDQ     ON_BOARD, men, men

#define OPPOSITE(from, to) VPSHUFD $0x4e, from, to

// GATHER combines all lanes, and leaves the result in each.
#define GATHER(op, v) \
	OPPOSITE(v, T);            \
	op         T, v, v;        \
	VPERMQ     $0x4e, v, T;    \
	op         T, v, v;        \
	VSHUFI64X2 $0x4e, v, v, T; \
	op         T, v, v

// countAVX512 works on all men at once, with a direction in each lane, and has no branch.
// In one direction no two men reach the same square, so counting bits counts moves.
//
// func countAVX512(p *Position, t *eightLaneTables) (moves int, checkers, danger Bitboard)
TEXT ·countAVX512(SB), NOSPLIT, $0-40
	MOVQ         p+0(FP), AX
	MOVQ         t+8(FP), BX
	VMOVDQU64    eightLaneTables_step(BX), STEP
	VMOVDQU64    eightLaneTables_step2(BX), STEP2
	VMOVDQU64    eightLaneTables_step4(BX), STEP4
	VMOVDQU64    eightLaneTables_onBoard(BX), ON_BOARD
	VMOVDQU64    eightLaneTables_jump(BX), JUMP
	VPBROADCASTQ Position_us(AX), US
	VPBROADCASTQ Position_them(AX), THEM
	VPBROADCASTQ PAWNS_AT(AX), PAWNS
	VPBROADCASTQ KNIGHTS_AT(AX), KNIGHTS
	VPBROADCASTQ BISHOPS_AT(AX), SLIDERS
	VPBROADCASTQ ROOKS_AT(AX), T
	VPBROADCASTQ KINGS_AT(AX), KINGS
	VPTERNLOGQ   IF_C_B_ELSE_A, eightLaneTables_straight(BX), T, SLIDERS
	VPORQ.BCST   QUEENS_AT(AX), SLIDERS, SLIDERS
	VPANDQ       US, KINGS, KING

	// Their sliders see through our king. Where they meet its own rays, a man of ours is pinned.
	VPXORQ     KING, US, T
	VMOVDQA64  ON_BOARD, OPEN
	VPTERNLOGQ A_AND_NEITHER, T, THEM, OPEN
	SPANS
	VPANDQ     THEM, SLIDERS, ENEMIES
	VMOVDQA64  ENEMIES, DANGER
	SLIDE(DANGER)
	VMOVDQA64  KING, RAYS
	SLIDE(RAYS)
	OPPOSITE(DANGER, PINS)
	VPTERNLOGQ A_AND_B_AND_C, RAYS, US, PINS

	// FOUND takes the pinned men, the checkers and the squares between them and the king.
	VPROLVQ    STEP, KING, KINGSTEP
	VPANDQ     ON_BOARD, KINGSTEP, KINGSTEP
	VPANDQ     THEM, PAWNS, U
	VMOVDQA64  U, FOUND
	VPTERNLOGQ A_AND_B_AND_C, eightLaneTables_ourTake(BX), KINGSTEP, FOUND
	VPANDQ     THEM, KNIGHTS, MOVES
	VPROLVQ    JUMP, KING, T
	VPTERNLOGQ A_AND_B_AND_C, eightLaneTables_jumpOnBoard(BX), MOVES, T
	VPTERNLOGQ A_OR_B_OR_C, T, PINS, FOUND
	VPTESTMQ   ENEMIES, RAYS, K1
	VPORQ      RAYS, FOUND, K1, FOUND
	GATHER(VPORQ, FOUND)

	// Their pawns, king and knights complete what they attack.
	VPANDQ     eightLaneTables_theirTake(BX), U, U
	VPTERNLOGQ A_OR_B_AND_C, THEM, KINGS, U
	VPROLVQ    STEP, U, U
	VPTERNLOGQ A_OR_B_AND_C, ON_BOARD, U, DANGER
	VPROLVQ    JUMP, MOVES, U
	VPTERNLOGQ A_OR_B_AND_C, eightLaneTables_jumpOnBoard(BX), U, DANGER
	GATHER(VPORQ, DANGER)
	VPTERNLOGQ A_AND_NEITHER, DANGER, US, KINGSTEP

	// With no check a man may land anywhere, with one on its line, and with two nowhere.
	VPANDQ     THEM, FOUND, CHECKERS
	VPOPCNTQ   CHECKERS, T
	VPTESTNMQ  CHECKERS, CHECKERS, K1
	VPCMPUQ    $2, eightLaneTables_one(BX), T, K2
	VPANDNQ.Z  FOUND, US, K2, TARGETS
	VPTERNLOGQ NOT_B, US, US, K1, TARGETS

	// A pinned man moves only in the two lanes of its pin.
	OPPOSITE(PINS, T)
	VPORQ      T, PINS, PINS
	VMOVDQA64  US, MOVERS
	VPTERNLOGQ A_AND_NOT_B_OR_C, PINS, FOUND, MOVERS
	VPANDNQ    OPEN, KING, OPEN
	SPANS
	VPANDQ     MOVERS, SLIDERS, MOVES
	SLIDE(MOVES)

	VPANDQ     eightLaneTables_push(BX), OPEN, U
	VPTERNLOGQ A_OR_B_AND_C, eightLaneTables_ourTake(BX), THEM, U
	VPANDQ     MOVERS, PAWNS, STEPS
	VPROLVQ    STEP, STEPS, STEPS
	VPTERNLOGQ A_AND_B_AND_C, ON_BOARD, U, STEPS
	VPANDQ     eightLaneTables_thirdRank(BX), STEPS, U
	VPROLVQ    STEP, U, U
	VPTERNLOGQ A_OR_B_AND_C, OPEN, U, STEPS
	VPORQ      STEPS, MOVES, MOVES
	VPTERNLOGQ A_OR_B_AND_C, TARGETS, MOVES, KINGSTEP
	VPOPCNTQ   KINGSTEP, MOVES

	VPANDNQ    KNIGHTS, FOUND, U
	VPANDQ     US, U, U
	VPROLVQ    JUMP, U, U
	VPTERNLOGQ A_AND_B_AND_C, eightLaneTables_jumpOnBoard(BX), TARGETS, U
	VPOPCNTQ   U, U

	// A promotion is three more moves.
	VPTERNLOGQ A_AND_B_AND_C, eightLaneTables_lastRanks(BX), TARGETS, STEPS
	VPOPCNTQ   STEPS, STEPS
	VPADDQ     STEPS, U, U
	VPADDQ     STEPS, STEPS, STEPS
	VPADDQ     STEPS, U, U
	VPADDQ     U, MOVES, MOVES
	GATHER(VPADDQ, MOVES)

	VMOVQ X25, moves+16(FP)
	VMOVQ X23, checkers+24(FP)
	VMOVQ X17, danger+32(FP)
	VZEROUPPER
	RET
