//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define OUT       DI
#define LAST_OUT  R8 // the last place that has room for any cell
#define CELL      SI
#define COUNT     R9
#define CELLS     R10
#define DELIMITER R11
#define TABLES    BX
#define LENGTH    DX

#define LONGEST 96 // three registers

// COPY_AT copies the register at an offset of the text in AX, or the last that its capacity allows, which starts at CX.
#define COPY_AT(offset) \
	MOVL    $offset, R12;      \
	CMPQ    R12, CX;           \
	CMOVQGT CX, R12;           \
	VMOVDQU (AX)(R12*1), Y1;   \
	VMOVDQU Y1, (OUT)(R12*1)

// func writeCellsAVX2(dst []byte, cells []solve.Cell, delimiter byte, t *wordTables) (count, length int)
TEXT ·writeCellsAVX2(SB), NOSPLIT, $0-80
	MOVQ    dst_base+0(FP), OUT
	MOVQ    dst_cap+16(FP), LAST_OUT
	MOVQ    cells_base+24(FP), CELL
	MOVQ    cells_len+32(FP), CELLS
	MOVBLZX delimiter+48(FP), DELIMITER
	MOVQ    t+56(FP), TABLES
	LEAQ    -(LONGEST+1)(OUT)(LAST_OUT*1), LAST_OUT
	ADDQ    dst_len+8(FP), OUT
	XORL    COUNT, COUNT
	TESTQ   CELLS, CELLS
	JEQ     done

cell:
	CMPQ    OUT, LAST_OUT
	JGT     done
	MOVBLZX const_cellTypeAt(CELL), AX
	CMPL    AX, $const_firstTextual
	JLT     scalar

	MOVQ    const_cellTextAt(CELL), AX
	MOVQ    (const_cellTextAt+8)(CELL), LENGTH
	MOVQ    (const_cellTextAt+16)(CELL), CX
	SUBQ    $32, CX
	JLT     done
	VMOVDQU (AX), Y0
	VMOVDQU Y0, (OUT)
	CMPQ    LENGTH, $32
	JGT     long

copied:
	CMPB const_cellPlainAt(CELL), $0
	JEQ  word

written:
	MOVB DELIMITER, (OUT)(LENGTH*1)
	LEAQ 1(OUT)(LENGTH*1), OUT
	ADDQ $const_cellSize, CELL
	INCQ COUNT
	CMPQ COUNT, CELLS
	JLT  cell

done:
	SUBQ dst_base+0(FP), OUT
	SUBQ dst_len+8(FP), OUT
	MOVQ COUNT, count+64(FP)
	MOVQ OUT, length+72(FP)
	VZEROUPPER
	RET

long:
	CMPQ LENGTH, $LONGEST
	JGT  done
	COPY_AT(32)
	COPY_AT(64)
	JMP  copied

word:
	// A byte that is not ASCII shuffles in nothing, and so is no part of a word.
	VMOVDQU   wordTables_low(TABLES), Y1
	VMOVDQU   wordTables_high(TABLES), Y2
	VPSHUFB   Y0, Y1, Y1
	VPSRLW    $4, Y0, Y0
	VPAND     wordTables_nibble(TABLES), Y0, Y0
	VPSHUFB   Y0, Y2, Y2
	VPAND     Y2, Y1, Y1
	VPXOR     Y0, Y0, Y0
	VPCMPEQB  Y0, Y1, Y1
	VPMOVMSKB Y1, AX
	TZCNTL    AX, AX
	CMPQ      AX, LENGTH
	JGE       written
	JMP       done

scalar:
	XORL LENGTH, LENGTH
	CMPL AX, $const_intCell
	JLT  written
	MOVQ const_cellIntAt(CELL), AX
	JEQ  number

	MOVQ    $0x65736c6166, CX // "false"
	MOVL    $0x65757274, R12  // "true"
	CMPQ    AX, $1
	CMOVQCC R12, CX
	ADCL    $4, LENGTH
	MOVQ    CX, (OUT)
	JMP     written

number:
	// Up to eight digits are split into halves, quarters and bytes, as number.Append does.
	CMPQ   AX, $100000000
	JCC    done
	IMUL3Q $109951163, AX, CX // divides by 10,000
	SHRQ   $40, CX
	IMUL3L $10000, CX, LENGTH
	SUBL   LENGTH, AX
	SHLQ   $32, AX
	ORQ    CX, AX
	IMUL3Q $5243, AX, CX
	SHRQ   $19, CX
	MOVQ   $0x0000007f0000007f, LENGTH
	ANDQ   LENGTH, CX
	IMUL3Q $100, CX, LENGTH
	SUBQ   LENGTH, AX
	SHLQ   $16, AX
	ORQ    CX, AX
	IMUL3Q $103, AX, CX
	SHRQ   $10, CX
	MOVQ   $0x000f000f000f000f, LENGTH
	ANDQ   LENGTH, CX
	IMUL3Q $10, CX, LENGTH
	SUBQ   LENGTH, AX
	SHLQ   $8, AX
	ORQ    CX, AX
	MOVQ   AX, CX
	BTSQ   $56, CX // so that 0 keeps its last digit
	TZCNTQ CX, CX
	ANDL   $56, CX
	MOVQ   $0x3030303030303030, LENGTH
	ORQ    LENGTH, AX
	SHRXQ  CX, AX, AX
	MOVQ   AX, (OUT)
	SHRL   $3, CX
	MOVL   $8, LENGTH
	SUBL   CX, LENGTH
	JMP    written
