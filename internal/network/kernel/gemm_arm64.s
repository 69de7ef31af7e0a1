//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

// The micro-kernel keeps a tile of six rows and sixteen columns in V0..V23. In a shorter tile the
// missing rows repeat the first, and their sums are not stored.
//
//	R8..R13  a's rows    R5  bytes along a row of a
//	R1       b           R6  bytes between rows of c
//	R2       c           R3  rows
//	R4       steps left  V24..V27  a row of b

// ROW points r at a's row i, which follows the one at previous, or at the first if the tile has no such row.
#define ROW(i, previous, r) \
	ADD  R7<<2, previous, r; \
	CMP  $i, R3;             \
	CSEL GT, r, R8, r

#define ZERO(p, q, r, s) \
	VEOR p.B16, p.B16, p.B16; \
	VEOR q.B16, q.B16, q.B16; \
	VEOR r.B16, r.B16, r.B16; \
	VEOR s.B16, s.B16, s.B16

// FMA adds the next element of a's row, times b's row, to four sums. The element is copied to x's lanes.
#define FMA(row, x, p, q, r, s) \
	VLD1R.P (row)(R5), [x.S4];  \
	VFMLA   V24.S4, x.S4, p.S4; \
	VFMLA   V25.S4, x.S4, q.S4; \
	VFMLA   V26.S4, x.S4, r.S4; \
	VFMLA   V27.S4, x.S4, s.S4

#define STEP \
	VLD1.P 64(R1), [V24.S4, V25.S4, V26.S4, V27.S4]; \
	FMA(R8, V28, V0, V1, V2, V3);                    \
	FMA(R9, V29, V4, V5, V6, V7);                    \
	FMA(R10, V30, V8, V9, V10, V11);                 \
	FMA(R11, V31, V12, V13, V14, V15);               \
	FMA(R12, V28, V16, V17, V18, V19);               \
	FMA(R13, V29, V20, V21, V22, V23)

// STORE adds the four sums from register number first on to c's next row. It leaves for done after the last row.
#define STORE(first) \
	VLD1   (R2), [V24.S4, V25.S4, V26.S4, V27.S4];     \
	FADD4(first, 24, 24);                              \
	FADD4(first+1, 25, 25);                            \
	FADD4(first+2, 26, 26);                            \
	FADD4(first+3, 27, 27);                            \
	VST1.P [V24.S4, V25.S4, V26.S4, V27.S4], (R2)(R6); \
	SUB    $1, R3;                                     \
	CBZ    R3, done

// func tileSIMD(t *tile)
TEXT ·tileSIMD(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	MOVD tile_a(R0), R8
	MOVD tile_b(R0), R1
	MOVD tile_c(R0), R2
	MOVD tile_rows(R0), R3
	MOVD tile_depth(R0), R4
	MOVD tile_aRow(R0), R7
	MOVD tile_aStep(R0), R5
	MOVD tile_cRow(R0), R6
	LSL  $2, R5
	LSL  $2, R6
	ROW(1, R8, R9)
	ROW(2, R9, R10)
	ROW(3, R10, R11)
	ROW(4, R11, R12)
	ROW(5, R12, R13)
	ZERO(V0, V1, V2, V3)
	ZERO(V4, V5, V6, V7)
	ZERO(V8, V9, V10, V11)
	ZERO(V12, V13, V14, V15)
	ZERO(V16, V17, V18, V19)
	ZERO(V20, V21, V22, V23)

	// An odd step goes first, so that the loop can take two at a time.
	TBZ $0, R4, pairs
	STEP
	SUB $1, R4
	CBZ R4, store

pairs:
	STEP
	STEP
	SUB  $2, R4
	CBNZ R4, pairs

store:
	STORE(0)
	STORE(4)
	STORE(8)
	STORE(12)
	STORE(16)
	STORE(20)

done:
	RET
