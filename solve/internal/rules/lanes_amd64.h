// What the AVX2 kernels share. They hold a Position's men in two registers, loaded from MINORS_AT and MAJORS_AT.

#define EVERY_QUEEN  $0x00 // selectors of VPERMQ
#define EVERY_KING   $0x55
#define EVERY_US     $0xaa
#define EVERY_THEM   $0xff
#define ROOKS_BISHOPS $0xaf
#define SWAP_SIDES   $0xb4

#define SQUARE_SHIFT $const_squareLanesShift
#define KNIGHT_LEAPS (squareLanes_leaps+8)
#define KING_LEAPS   (squareLanes_leaps+16)

// FIND_MAN sets left to the bit of a square in every lane, and sets the lanes of Y4 and Y5 whose sets hold the man there.
#define FIND_MAN(minors, majors, bit, left) \
	VPBROADCASTQ bit, left;        \
	VPAND        left, minors, Y4; \
	VPAND        left, majors, Y5; \
	VPCMPEQQ     left, Y4, Y4;     \
	VPCMPEQQ     left, Y5, Y5

// TEST_KING clears the zero flag if the enemies attack a king. square points to its squareLanes,
// and side is 32 times its colour. It spoils Y12 to Y15. A slider gives check if it is the nearest
// man on its ray: going up the lowest bit, and going down one that outweighs all other men.
#define TEST_KING(minors, majors, enemies, occupied, square, side) \
	VPERMQ   ROOKS_BISHOPS, minors, Y12;                  \
	VPERMQ   EVERY_QUEEN, majors, Y13;                    \
	VPOR     Y13, Y12, Y12;                               \
	VPAND    enemies, Y12, Y12;                           \
	VPAND    squareLanes_up(square), occupied, Y13;       \
	VPXOR    Y14, Y14, Y14;                               \
	VPSUBQ   Y13, Y14, Y14;                               \
	VPAND    Y14, Y13, Y13;                               \
	VPAND    Y12, Y13, Y13;                               \
	VPAND    squareLanes_down(square), Y12, Y12;          \
	VPAND    squareLanes_down(square), occupied, Y14;     \
	VPXOR    Y12, Y14, Y14;                               \
	VPCMPGTQ Y14, Y12, Y12;                               \
	VPERMQ   EVERY_KING, majors, Y15;                     \
	VPBLENDD $0xf0, Y15, minors, Y15;                     \
	VPAND    squareLanes_leaps(square)(side*1), Y15, Y15; \
	VPOR     Y15, Y13, Y13;                               \
	VPOR     Y13, Y12, Y12;                               \
	VPTEST   enemies, Y12
