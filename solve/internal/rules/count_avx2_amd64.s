//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "layout_amd64.h"
#include "lanes_amd64.h"

#define POSITION AX
#define TABLES   BX
#define SQUARES  R8  // lanesBySquare
#define OUR_KING R9  // its squareLanes
#define OURS     R10
#define THEIRS   R11
#define ATTACKED R12
#define CHECKERS R13
#define COUNT    R14

#define OPEN_UP    Y0
#define OPEN2_UP   Y1
#define OPEN4_UP   Y2
#define OPEN_DOWN  Y3
#define OPEN2_DOWN Y4
#define OPEN4_DOWN Y5
#define UP         Y6 // what some sliders attack
#define DOWN       Y7
#define RAYS_UP    Y8 // what our king sees
#define RAYS_DOWN  Y9
#define SLIDERS    Y10
#define OCCUPIED   Y11
#define PINS       Y12
#define V          Y13
#define U          Y14
#define T          Y15

// SPANS sets open2 and open4 to where two and four open squares end.
#define SPANS(shift, open, open2, open4) \
	shift fourLaneTables_step(TABLES), open, T;   \
	VPAND T, open, open2;                         \
	shift fourLaneTables_step2(TABLES), open2, T; \
	VPAND T, open2, open4

// FILL sets to to the men and the open squares that they slide over: a Kogge-Stone fill.
#define FILL(shift, men, open, open2, open4, to) \
	shift fourLaneTables_step(TABLES), men, T; \
	VPAND open, T, T;                          \
	VPOR  T, men, to;                          \
	shift fourLaneTables_step2(TABLES), to, T; \
	VPAND open2, T, T;                         \
	VPOR  T, to, to;                           \
	shift fourLaneTables_step4(TABLES), to, T; \
	VPAND open4, T, T;                         \
	VPOR  T, to, to

#define STEP(shift, onBoard, men) \
	shift fourLaneTables_step(TABLES), men, men; \
	VPAND onBoard(TABLES), men, men

// UNITE sets a general register to the union of U's lanes.
#define UNITE(to) \
	VEXTRACTI128 $1, U, X15;      \
	VPOR         X15, X14, X14;   \
	VPSHUFD      $0x4e, X14, X15; \
	VPOR         X15, X14, X14;   \
	VMOVQ        X14, to

// NEXT_LEAPER takes a man from the set in CX, if it has one, and leaves the offset of its squareLanes in DX.
#define NEXT_LEAPER \
	TZCNTQ CX, DX;           \
	SHLQ   SQUARE_SHIFT, DX; \
	BLSRQ  CX, CX

#define COUNT_KNIGHT \
	NEXT_LEAPER;                             \
	MOVQ    KNIGHT_LEAPS(SQUARES)(DX*1), DX; \
	ANDQ    DI, DX;                          \
	POPCNTQ DX, DX;                          \
	ADDQ    DX, COUNT

// COUNT_LANES adds the bits of four words of the frame to total.
#define COUNT_LANES(at, total) \
	POPCNTQ (at+0)(SP), CX;  \
	POPCNTQ (at+8)(SP), DX;  \
	ADDQ    CX, total;       \
	ADDQ    DX, total;       \
	POPCNTQ (at+16)(SP), CX; \
	POPCNTQ (at+24)(SP), DX; \
	ADDQ    CX, total;       \
	ADDQ    DX, total

// countAVX2 moves all sliders and pawns at once, with a direction in each lane of two registers.
// In one direction no two men reach the same square, so counting bits counts moves.
// It branches only for a third knight and for promotions.
//
// func countAVX2(p *Position, t *fourLaneTables) (moves int, checkers, danger Bitboard)
TEXT ·countAVX2(SB), NOSPLIT, $64-40
	MOVQ   p+0(FP), POSITION
	MOVQ   t+8(FP), TABLES
	LEAQ   ·lanesBySquare(SB), SQUARES
	MOVQ   Position_us(POSITION), OURS
	MOVQ   Position_them(POSITION), THEIRS
	MOVQ   KINGS_AT(POSITION), CX
	ANDQ   OURS, CX
	TZCNTQ CX, OUR_KING
	SHLQ   SQUARE_SHIFT, OUR_KING
	ADDQ   SQUARES, OUR_KING

	// All sliders see through our king.
	VPBROADCASTQ Position_us(POSITION), U
	VPBROADCASTQ Position_them(POSITION), V
	VPBROADCASTQ KINGS_AT(POSITION), T
	VPOR         U, V, OCCUPIED
	VPANDN       U, T, U
	VPOR         V, U, U
	VPANDN       fourLaneTables_onBoardUp(TABLES), U, OPEN_UP
	VPANDN       fourLaneTables_onBoardDown(TABLES), U, OPEN_DOWN
	SPANS(VPSLLVQ, OPEN_UP, OPEN2_UP, OPEN4_UP)
	SPANS(VPSRLVQ, OPEN_DOWN, OPEN2_DOWN, OPEN4_DOWN)
	VPBROADCASTQ ROOKS_AT(POSITION), SLIDERS
	VPBROADCASTQ BISHOPS_AT(POSITION), T
	VPBROADCASTQ QUEENS_AT(POSITION), U
	VPBLENDD     $0xf0, T, SLIDERS, SLIDERS
	VPOR         U, SLIDERS, SLIDERS
	VPAND        SLIDERS, V, PINS
	FILL(VPSLLVQ, PINS, OPEN_UP, OPEN2_UP, OPEN4_UP, UP)
	FILL(VPSRLVQ, PINS, OPEN_DOWN, OPEN2_DOWN, OPEN4_DOWN, DOWN)

	// The king's rays end at the nearest man: going up the lowest bit, going down the highest.
	VPAND    squareLanes_up(OUR_KING), OCCUPIED, U
	VPCMPEQQ T, T, T
	VPADDQ   U, T, T
	VPXOR    T, U, U
	VPAND    squareLanes_up(OUR_KING), U, RAYS_UP
	VPAND    squareLanes_down(OUR_KING), OCCUPIED, U
	VPSRLVQ  fourLaneTables_step(TABLES), U, U
	VPSRLVQ  fourLaneTables_step(TABLES), U, T
	VPOR     T, U, U
	VPSRLVQ  fourLaneTables_step2(TABLES), U, T
	VPOR     T, U, U
	VPSRLVQ  fourLaneTables_step4(TABLES), U, T
	VPOR     T, U, U
	VPANDN   squareLanes_down(OUR_KING), U, RAYS_DOWN

	// Their fills cover a ray of the king's where they give check. One step on, they reach a pinned man.
	VPAND        UP, RAYS_DOWN, U
	VPAND        DOWN, RAYS_UP, T
	VPOR         T, U, U
	UNITE(DI)
	VPBROADCASTQ PAWNS_AT(POSITION), T
	VPAND        T, V, V
	STEP(VPSLLVQ, fourLaneTables_onBoardUp, UP)
	STEP(VPSRLVQ, fourLaneTables_onBoardDown, DOWN)
	VPAND        UP, RAYS_DOWN, PINS
	VPAND        DOWN, RAYS_UP, T
	VPOR         T, PINS, PINS
	VPAND        OCCUPIED, PINS, PINS

	// Their pawns, king and knights complete what they attack.
	VPAND fourLaneTables_theirTakeUp(TABLES), V, U
	VPAND fourLaneTables_theirTakeDown(TABLES), V, V
	STEP(VPSLLVQ, fourLaneTables_onBoardUp, U)
	STEP(VPSRLVQ, fourLaneTables_onBoardDown, V)
	VPOR  UP, U, U
	VPOR  DOWN, V, V
	VPOR  V, U, U
	UNITE(ATTACKED)
	MOVQ  KINGS_AT(POSITION), CX
	ANDQ  THEIRS, CX
	NEXT_LEAPER
	ORQ   KING_LEAPS(SQUARES)(DX*1), ATTACKED
	MOVQ  KNIGHTS_AT(POSITION), CX
	ANDQ  THEIRS, CX
	NEXT_LEAPER
	ORQ   KNIGHT_LEAPS(SQUARES)(DX*1), ATTACKED

theirKnights:
	NEXT_LEAPER
	ORQ   KNIGHT_LEAPS(SQUARES)(DX*1), ATTACKED
	TESTQ CX, CX
	JNE   theirKnights

	// DI becomes the targets. With no check a man may land anywhere, with one on its line, and with two nowhere.
	MOVBLZX Position_turn(POSITION), CX
	SHLQ    $const_fourLanesShift, CX
	MOVQ    squareLanes_leaps(OUR_KING)(CX*1), CX
	MOVQ    KNIGHT_LEAPS(OUR_KING), DX
	ANDQ    PAWNS_AT(POSITION), CX
	ANDQ    KNIGHTS_AT(POSITION), DX
	ORQ     DX, CX
	ANDQ    THEIRS, CX
	ORQ     CX, DI
	MOVQ    OURS, DX
	NOTQ    DX
	MOVQ    DI, CHECKERS
	ANDQ    THEIRS, CHECKERS
	CMOVQEQ DX, DI
	XORL    CX, CX
	BLSRQ   CHECKERS, COUNT
	CMOVQNE CX, DI
	ANDNQ   DX, ATTACKED, COUNT
	ANDQ    KING_LEAPS(OUR_KING), COUNT
	POPCNTQ COUNT, COUNT
	MOVQ    CHECKERS, checkers+24(FP)
	MOVQ    ATTACKED, danger+32(FP)

	// A pinned man moves only in the lane of its pin. What lies on the king's own rays was reached through it.
	VPERM2I128   $1, PINS, PINS, T
	VPOR         PINS, T, T
	VPSHUFD      $0x4e, T, U
	VPOR         T, U, U
	VMOVQ        X14, SI
	ANDNQ        OURS, SI, SI
	VPXOR        PINS, U, U
	VPBROADCASTQ Position_us(POSITION), V
	VPANDN       V, U, V
	VPAND        V, SLIDERS, SLIDERS
	FILL(VPSLLVQ, SLIDERS, OPEN_UP, OPEN2_UP, OPEN4_UP, UP)
	FILL(VPSRLVQ, SLIDERS, OPEN_DOWN, OPEN2_DOWN, OPEN4_DOWN, DOWN)
	STEP(VPSLLVQ, fourLaneTables_onBoardUp, UP)
	STEP(VPSRLVQ, fourLaneTables_onBoardDown, DOWN)
	VPANDN       UP, RAYS_UP, UP
	VPANDN       DOWN, RAYS_DOWN, DOWN

	// The pawns go up or down, and the other register's shift leaves nothing. Y0 to Y5 are free now.
	VPBROADCASTQ PAWNS_AT(POSITION), T
	VPBROADCASTQ Position_them(POSITION), U
	VPAND        T, V, V
	VPANDN       fourLaneTables_push(TABLES), OCCUPIED, Y0
	VPAND        fourLaneTables_take(TABLES), U, U
	VPOR         Y0, U, U
	VPSLLVQ      fourLaneTables_pawnUp(TABLES), V, Y1
	VPSRLVQ      fourLaneTables_pawnDown(TABLES), V, Y2
	VPAND        U, Y1, Y1
	VPAND        U, Y2, Y2
	VPOR         Y1, Y2, Y3
	VPAND        fourLaneTables_thirdRank(TABLES), Y3, T
	VPSLLVQ      fourLaneTables_pawnUp(TABLES), T, Y4
	VPSRLVQ      fourLaneTables_pawnDown(TABLES), T, Y5
	VPAND        Y0, Y4, Y4
	VPAND        Y0, Y5, Y5
	VPOR         Y4, Y1, Y1
	VPOR         Y5, Y2, Y2
	VPOR         Y1, UP, UP
	VPOR         Y2, DOWN, DOWN
	VMOVQ        DI, X15
	VPBROADCASTQ X15, T
	VPAND        T, UP, UP
	VPAND        T, DOWN, DOWN
	VPAND        T, Y3, Y3
	VMOVDQU      UP, (SP)
	VMOVDQU      DOWN, 32(SP)

	MOVQ KNIGHTS_AT(POSITION), CX
	ANDQ SI, CX
	COUNT_KNIGHT

ourKnights:
	COUNT_KNIGHT
	TESTQ CX, CX
	JNE   ourKnights

	COUNT_LANES(0, COUNT)
	COUNT_LANES(32, COUNT)
	VPTEST fourLaneTables_lastRanks(TABLES), Y3
	JNE    promotions

done:
	MOVQ COUNT, moves+16(FP)
	VZEROUPPER
	RET

promotions:
	// Each is three more moves.
	VPAND   fourLaneTables_lastRanks(TABLES), Y3, Y3
	VMOVDQU Y3, (SP)
	XORL    SI, SI
	COUNT_LANES(0, SI)
	LEAQ    (SI)(SI*2), SI
	ADDQ    SI, COUNT
	JMP     done
