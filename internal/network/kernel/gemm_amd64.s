//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Both micro-kernels always multiply six rows. In a shorter tile the missing rows repeat the first,
// and their sums are not stored.
//
//	AX  a            R8..R12  byte offsets of a's rows 1..5
//	BX  b            R13      bytes along a row of a
//	DI  c            DX       bytes between rows of c
//	CX  steps left   SI       rows

// OFFSET sets r to DI·i if the tile has a row i, and else to 0.
#define OFFSET(i, r) \
	IMUL3Q  $i, DI, r; \
	CMPQ    SI, $i;    \
	CMOVQLE R14, r

// SETUP fills all those registers but DI, from the tile that R15 points at.
#define SETUP \
	MOVQ   tile_a(R15), AX;          \
	MOVQ   tile_b(R15), BX;          \
	MOVQ   tile_rows(R15), SI;       \
	MOVQ   tile_depth(R15), CX;      \
	IMUL3Q $4, tile_aRow(R15), DI;   \
	IMUL3Q $4, tile_aStep(R15), R13; \
	IMUL3Q $4, tile_cRow(R15), DX;   \
	XORQ   R14, R14;                 \
	OFFSET(1, R8);                   \
	OFFSET(2, R9);                   \
	OFFSET(3, R10);                  \
	OFFSET(4, R11);                  \
	OFFSET(5, R12)

// NEXT_ROW ends each store: it leaves for done after the last row.
#define NEXT_ROW \
	DECQ SI;   \
	JZ   done; \
	ADDQ DX, DI

#define ZERO2(p, q) \
	VXORPS p, p, p; \
	VXORPS q, q, q

#define FMA2(from, p, q) \
	VBROADCASTSS from, Y14;   \
	VFMADD231PS  Y12, Y14, p; \
	VFMADD231PS  Y13, Y14, q

#define STORE2(p, q) \
	VADDPS  (DI), p, p;   \
	VADDPS  32(DI), q, q; \
	VMOVUPS p, (DI);      \
	VMOVUPS q, 32(DI);    \
	NEXT_ROW

// func tileSIMD(t *tile)
TEXT ·tileSIMD(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), R15
	SETUP
	MOVQ tile_c(R15), DI
	ZERO2(Y0, Y1)
	ZERO2(Y2, Y3)
	ZERO2(Y4, Y5)
	ZERO2(Y6, Y7)
	ZERO2(Y8, Y9)
	ZERO2(Y10, Y11)
	PCALIGN $32

step:
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	FMA2((AX), Y0, Y1)
	FMA2((AX)(R8*1), Y2, Y3)
	FMA2((AX)(R9*1), Y4, Y5)
	FMA2((AX)(R10*1), Y6, Y7)
	FMA2((AX)(R11*1), Y8, Y9)
	FMA2((AX)(R12*1), Y10, Y11)
	ADDQ    R13, AX
	ADDQ    $64, BX
	DECQ    CX
	JNZ     step

	STORE2(Y0, Y1)
	STORE2(Y2, Y3)
	STORE2(Y4, Y5)
	STORE2(Y6, Y7)
	STORE2(Y8, Y9)
	STORE2(Y10, Y11)

done:
	VZEROUPPER
	RET

#define ZERO4(p, q, r, s) \
	VPXORD p, p, p; \
	VPXORD q, q, q; \
	VPXORD r, r, r; \
	VPXORD s, s, s

#define FMA4(from, p, q, r, s) \
	VBROADCASTSS from, Z28;   \
	VFMADD231PS  Z24, Z28, p; \
	VFMADD231PS  Z25, Z28, q; \
	VFMADD231PS  Z26, Z28, r; \
	VFMADD231PS  Z27, Z28, s

#define STORE4(p, q, r, s) \
	VADDPS  (DI), p, p;    \
	VADDPS  64(DI), q, q;  \
	VADDPS  128(DI), r, r; \
	VADDPS  192(DI), s, s; \
	VMOVUPS p, (DI);       \
	VMOVUPS q, 64(DI);     \
	VMOVUPS r, 128(DI);    \
	VMOVUPS s, 192(DI);    \
	NEXT_ROW

// func tileAVX512(t *tile)
TEXT ·tileAVX512(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), R15
	SETUP
	IMUL3Q $4, tile_bPanel(R15), R14 // bytes to the second panel
	LEAQ   (R14)(R14*2), DI          // and to the fourth
	ZERO4(Z0, Z1, Z2, Z3)
	ZERO4(Z4, Z5, Z6, Z7)
	ZERO4(Z8, Z9, Z10, Z11)
	ZERO4(Z12, Z13, Z14, Z15)
	ZERO4(Z16, Z17, Z18, Z19)
	ZERO4(Z20, Z21, Z22, Z23)
	PCALIGN $32

step:
	VMOVUPS (BX), Z24
	VMOVUPS (BX)(R14*1), Z25
	VMOVUPS (BX)(R14*2), Z26
	VMOVUPS (BX)(DI*1), Z27
	FMA4((AX), Z0, Z1, Z2, Z3)
	FMA4((AX)(R8*1), Z4, Z5, Z6, Z7)
	FMA4((AX)(R9*1), Z8, Z9, Z10, Z11)
	FMA4((AX)(R10*1), Z12, Z13, Z14, Z15)
	FMA4((AX)(R11*1), Z16, Z17, Z18, Z19)
	FMA4((AX)(R12*1), Z20, Z21, Z22, Z23)
	ADDQ    R13, AX
	ADDQ    $64, BX
	DECQ    CX
	JNZ     step

	MOVQ tile_c(R15), DI
	STORE4(Z0, Z1, Z2, Z3)
	STORE4(Z4, Z5, Z6, Z7)
	STORE4(Z8, Z9, Z10, Z11)
	STORE4(Z12, Z13, Z14, Z15)
	STORE4(Z16, Z17, Z18, Z19)
	STORE4(Z20, Z21, Z22, Z23)

done:
	VZEROUPPER
	RET
