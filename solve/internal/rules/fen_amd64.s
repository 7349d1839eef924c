//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "layout_amd64.h"
#include "lanes_amd64.h"

#define POSITION DI
#define TEXT_AT  SI
#define TABLES   BX
#define SIZE     R8  // of the text
#define LENGTH   R9  // of its board field
#define SLASHES  R10
#define COUNTED  R11 // the bytes of the board field that have been accounted for

#define MINORS Y0
#define MAJORS Y1

// NEXT_RANK loads the eight bytes after the next slash into every lane of to.
#define NEXT_RANK(to) \
	TZCNTQ       SLASHES, AX;      \
	BLSRQ        SLASHES, SLASHES; \
	VPBROADCASTQ 1(TEXT_AT)(AX*1), to

#define ADD_RANK(lane, to) \
	NEXT_RANK(Y15); \
	VPBLENDD $(3<<(2*lane)), Y15, to, to

#define PLANE(n, to) \
	VMOVDQU (fenTables_planes+32*n)(TABLES), to; \
	VPSHUFB Y12, to, to;                         \
	VPAND   Y14, to, to;                         \
	VPSADBW Y11, to, to

// READ_RANKS turns the text of four ranks, one in each lane, into a byte for each of the three bits of the
// men's codes, and one for White's men. A running sum of the letters' widths gives each man its file's bit,
// and VPSADBW adds those up. It leaves bits in Y10 unless every rank has eight squares.
#define READ_RANKS(text, bit0, bit1, bit2, white) \
	VMOVDQU   fenTables_one(TABLES), Y15;            \
	VPCMPGTB  text, Y15, Y15;                        \
	VPADDQ    fenTables_allOnes(TABLES), Y15, Y14;   \
	VPANDN    Y14, Y15, Y15;                         \
	VPMOVMSKB Y15, AX;                               \
	POPCNTL   AX, AX;                                \
	ADDQ      AX, COUNTED;                           \
	VPAND     fenTables_upperCase(TABLES), text, white; \
	VPSUBUSB  fenTables_slotBase(TABLES), white, Y12; \
	VMOVDQU   fenTables_letters(TABLES), Y13;        \
	VPSHUFB   Y12, Y13, Y13;                         \
	VPCMPEQB  white, Y13, Y13;                       \
	VPCMPEQB  text, white, white;                    \
	VPSUBB    fenTables_zero(TABLES), text, Y14;     \
	VPANDN    Y14, Y13, Y14;                         \
	VPSUBB    Y13, Y14, Y14;                         \
	VPAND     Y15, Y14, Y14;                         \
	VPSADBW   Y11, Y14, Y15;                         \
	VPXOR     fenTables_eight(TABLES), Y15, Y15;     \
	VPOR      Y15, Y10, Y10;                         \
	VPSLLQ    $8, Y14, Y14;                          \
	VPSLLQ    $8, Y14, Y15;                          \
	VPADDB    Y15, Y14, Y14;                         \
	VPSLLQ    $16, Y14, Y15;                         \
	VPADDB    Y15, Y14, Y14;                         \
	VPSLLQ    $32, Y14, Y15;                         \
	VPADDB    Y15, Y14, Y14;                         \
	VMOVDQU   fenTables_fileBits(TABLES), Y15;       \
	VPSHUFB   Y14, Y15, Y14;                         \
	VPAND     Y13, Y14, Y14;                         \
	PLANE(0, bit0);                                  \
	PLANE(1, bit1);                                  \
	PLANE(2, bit2);                                  \
	VPAND     Y14, white, white;                     \
	VPSADBW   Y11, white, white

#define SELECT_PLANE(n, to) \
	VMOVDQU (fenTables_selectPlane+32*n)(TABLES), to; \
	VPERMD  Y9, to, to

// SELECT_ROLES sets each lane to the men whose code, in Y2 to Y4, is that of the lane's role.
#define SELECT_ROLES(codes, to) \
	VPXOR (codes+0)(TABLES), Y2, to;   \
	VPXOR (codes+32)(TABLES), Y3, Y14; \
	VPXOR (codes+64)(TABLES), Y4, Y15; \
	VPAND Y14, to, to;                 \
	VPAND Y15, to, to

// MATCHES sets to to the places of a byte in the text, which is in Y0 and Y1. Y1 starts CX bytes in.
#define MATCHES(letter, to) \
	VPCMPEQB  letter(TABLES), Y0, Y2; \
	VPCMPEQB  letter(TABLES), Y1, Y3; \
	VPMOVMSKB Y2, AX;                 \
	VPMOVMSKB Y3, to;                 \
	SHLXQ     CX, to, to;             \
	ORQ       AX, to

// readFENAVX2 branches only to give up. It reads nothing outside the text.
//
// func readFENAVX2(p *Position, fen []byte, chess960 bool, t *fenTables) (length int, whole bool)
TEXT ·readFENAVX2(SB), NOSPLIT, $0-57
	MOVQ p+0(FP), POSITION
	MOVQ fen_base+8(FP), TEXT_AT
	MOVQ fen_len+16(FP), SIZE
	MOVQ t+40(FP), TABLES
	MOVQ $0, length+48(FP)
	MOVB $0, whole+56(FP)

	// The board must end at a space within 64 bytes, and have seven slashes, with eight bytes of text after the last.
	MOVL    $32, AX
	MOVQ    SIZE, CX
	SUBQ    AX, CX
	JLT     done
	CMPQ    CX, AX
	CMOVQGT AX, CX
	VMOVDQU (TEXT_AT), Y0
	VMOVDQU (TEXT_AT)(CX*1), Y1
	MATCHES(fenTables_space, LENGTH)
	MATCHES(fenTables_slash, SLASHES)
	TZCNTQ  LENGTH, LENGTH
	JCS     done
	BZHIQ   LENGTH, SLASHES, SLASHES
	POPCNTQ SLASHES, COUNTED
	CMPQ    COUNTED, $7
	JNE     done
	LZCNTQ  SLASHES, AX
	ADDQ    SIZE, AX
	CMPQ    AX, $(63+9)
	JLT     done

	// Y0 takes the ranks 1 2 5 6 and Y1 the others, which is the order that packing undoes.
	VPBROADCASTQ (TEXT_AT), Y1
	ADD_RANK(2, Y1)
	NEXT_RANK(Y0)
	ADD_RANK(2, Y0)
	ADD_RANK(1, Y1)
	ADD_RANK(0, Y1)
	ADD_RANK(1, Y0)
	ADD_RANK(0, Y0)
	VPXOR        Y10, Y10, Y10
	VPXOR        Y11, Y11, Y11
	READ_RANKS(Y0, Y2, Y3, Y4, Y5)
	READ_RANKS(Y1, Y6, Y7, Y8, Y9)
	CMPQ         COUNTED, LENGTH
	JNE          done
	VPTEST       Y10, Y10
	JNE          done

	VPACKUSDW Y6, Y2, Y2
	VPACKUSDW Y7, Y3, Y3
	VPACKUSDW Y8, Y4, Y4
	VPACKUSDW Y9, Y5, Y5
	VPACKUSDW Y3, Y2, Y2
	VPACKUSDW Y5, Y4, Y4
	VPACKUSWB Y4, Y2, Y9
	SELECT_PLANE(0, Y2)
	SELECT_PLANE(1, Y3)
	SELECT_PLANE(2, Y4)
	SELECT_PLANE(3, Y5)
	SELECT_ROLES(fenTables_minors, MINORS)
	SELECT_ROLES(fenTables_majors, MAJORS)
	VPOR      Y3, Y2, Y2
	VPOR      Y4, Y2, Y2
	VPXOR     Y5, Y2, Y6
	VPBLENDD  $0x30, Y5, MAJORS, MAJORS
	VPBLENDD  $0xc0, Y6, MAJORS, MAJORS
	VMOVDQU   MINORS, MINORS_AT(POSITION)
	VMOVDQU   MAJORS, MAJORS_AT(POSITION)
	MOVQ      LENGTH, length+48(FP)

	// The rest is setUsualFields. R12 becomes the side to move, and R13 its castlingField.
	CMPB    chess960+32(FP), $0
	JNE     done
	LEAQ    10(LENGTH), AX
	CMPQ    AX, SIZE
	JGT     done
	MOVBLZX 1(TEXT_AT)(LENGTH*1), AX
	XORL    R12, R12
	CMPL    AX, $'b'
	SETEQ   R12
	IMUL3L  $('w'-'b'), R12, CX
	ADDL    CX, AX
	CMPL    AX, $'w'
	JNE     done

	MOVQ   2(TEXT_AT)(LENGTH*1), DX
	CMPB   DX, $' '
	JNE    done
	SHRQ   $8, DX
	MOVQ   $0x2121212121, AX
	MOVQ   DX, CX
	SUBQ   AX, CX
	MOVQ   $0x8080808080, AX
	ANDQ   AX, CX
	TZCNTQ CX, CX
	SUBL   $7, CX
	JEQ    done
	BZHIQ  CX, DX, AX
	SHRXQ  CX, DX, DX
	IMUL3L $(const_rightsMultiplier-(1<<32)), AX, R13
	SHRL   $27, R13
	IMUL3L $castlingField__size, R13, R13
	LEAQ   ·usualRights(SB), R14
	ADDQ   R14, R13
	CMPQ   AX, castlingField_text(R13)
	JNE    done
	ANDL   $0xffffff, DX
	CMPL   DX, $0x202d20 // " - "
	JNE    done

	// X7 becomes the counters, which must take up the rest of the text.
	VMOVQ     -8(TEXT_AT)(SIZE*1), X7
	VPSUBB    fenTables_zero(TABLES), X7, X7
	VPMINUB   fenTables_nine(TABLES), X7, X8
	VPCMPEQB  X7, X8, X8
	VPMOVMSKB X8, AX
	XORL      $0xff, AX
	SHLL      $const_counterPlacesShift, AX
	LEAQ      fenTables_counters(TABLES)(AX*1), AX
	MOVL      counterPlaces_length(AX), DX
	SHRL      $3, CX
	ADDQ      LENGTH, CX
	LEAQ      6(CX)(DX*1), CX
	CMPQ      CX, SIZE
	JNE       done
	TESTL     DX, DX
	JEQ       done
	MOVL      counterPlaces_last(AX), DX
	SUBQ      DX, CX
	CMPB      -1(TEXT_AT)(CX*1), $' '
	JNE       done
	VPSHUFB   counterPlaces_digits(AX), X7, X7
	VPMADDUBSW fenTables_placeValues(TABLES), X7, X7
	VPMADDWD  fenTables_pairValues(TABLES), X7, X7
	VPMAXUD   fenTables_leastCounters(TABLES), X7, X7

	// The men of the castling rights must be at home, and no side may have two kings.
	VMOVQ   X5, R10
	VMOVQ   X6, R11
	VPEXTRQ $1, X1, R14
	MOVQ    ROOKS_AT(POSITION), AX
	MOVQ    castlingField_rooks(R13), R8
	MOVQ    castlingField_kings(R13), CX
	ANDNQ   R8, AX, AX
	ANDNQ   CX, R14, DX
	ORQ     DX, AX
	ORQ     R8, CX
	MOVQ    R11, DX
	SHRQ    $8, DX
	SHLQ    $8, DX
	MOVBLZX R10, R9
	ORQ     R9, DX
	ANDNQ   CX, DX, DX
	ORQ     DX, AX
	ANDQ    R14, R10
	ANDQ    R14, R11
	BLSRQ   R10, CX
	BLSRQ   R11, DX
	ORQ     CX, AX
	ORQ     DX, AX
	JNE     done

	// The side that is not to move must not be in check. Y5 becomes the men of the side that is.
	MOVQ         R12, AX
	NEGQ         AX
	CMOVQNE      R10, R11
	VMOVQ        AX, X8
	VPBROADCASTQ X8, Y8
	VPAND        Y2, Y8, Y8
	VPXOR        Y8, Y5, Y5
	VPXOR        Y8, Y6, Y6
	TZCNTQ       R11, R11
	SHLQ         SQUARE_SHIFT, R11
	LEAQ         ·lanesBySquare(SB), CX
	ADDQ         CX, R11
	NOTL         AX
	ANDL         $(1<<const_fourLanesShift), AX
	TEST_KING(MINORS, MAJORS, Y5, Y2, R11, AX)
	JNE          done

	VPBLENDD $0x30, Y5, MAJORS, MAJORS
	VPBLENDD $0xc0, Y6, MAJORS, MAJORS
	VMOVDQU  MAJORS, MAJORS_AT(POSITION)
	MOVQ     R8, Position_castling(POSITION)
	VMOVQ    X7, Position_halfmove(POSITION) // and fullmove
	MOVB     $0, Position_enPassant(POSITION)
	MOVB     R12, Position_turn(POSITION)
	MOVB     $0, Position_chess960(POSITION)
	MOVB     $1, whole+56(FP)

done:
	VZEROUPPER
	RET
