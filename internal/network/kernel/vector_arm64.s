//go:build !purego

#include "textflag.h"
#include "exp_constants.h"
#include "neon_arm64.h"

// Each routine rounds where its counterpart in vector_amd64.s does, so that the two agree to the bit.

// The registers that CONSTANTS fills. TERM(k) is the series' coefficient of f^k.
#define ONE 20
#define HIGHEST 21
#define LOWEST 22
#define LOG2E 23
#define TERM(k) (23+k)

#define CONSTANTS \
	MOVD    $constants<>(SB), R12;                    \
	VLD4R.P 16(R12), [V20.S4, V21.S4, V22.S4, V23.S4]; \
	VLD4R.P 16(R12), [V24.S4, V25.S4, V26.S4, V27.S4]; \
	VLD2R   (R12), [V28.S4, V29.S4]

// HORNER sets next to term + f·sum, with f in V17.
#define HORNER(term, sum, next) \
	MOV4(term, next); \
	FMLA4(17, sum, next)

// EXP sets x to e^x = 2^n · 2^f, with n whole and |f| ≤ ½. It overwrites V16..V18. The clamp lets a
// NaN through, so that a diverged network is noticed.
#define EXP(x) \
	FMIN4(HIGHEST, x, x);        \
	FMAX4(LOWEST, x, x);         \
	FMUL4(LOG2E, x, x);          \
	FRINTN4(x, 16);              \
	FSUB4(16, x, 17);            \
	FCVTNS4(16, 16);             \
	VSHL $23, V16.S4, V16.S4;    \
	HORNER(TERM(5), TERM(6), 18); \
	HORNER(TERM(4), 18, x);      \
	HORNER(TERM(3), x, 18);      \
	HORNER(TERM(2), 18, x);      \
	HORNER(TERM(1), x, 18);      \
	HORNER(ONE, 18, x);          \
	ADD4(16, x, x)

// SIGMOID sets x to 1/(1 + e^-x).
#define SIGMOID(x) \
	FNEG4(x, x);      \
	EXP(x);           \
	FADD4(ONE, x, x); \
	FDIV4(x, ONE, x)

// TANH sets x to 2·sigmoid(2x) − 1.
#define TANH(x) \
	FADD4(x, x, x); \
	SIGMOID(x);     \
	FADD4(x, x, x); \
	FSUB4(ONE, x, x)

// LOOP repeats until the count of elements in R2 is used up.
#define LOOP(elements) \
	SUB  $elements, R2; \
	CBNZ R2, next

// GATES points R8..R11 at the four gates, given the first in R8 and their length in R2.
#define GATES \
	ADD R2<<2, R8, R9;  \
	ADD R2<<2, R9, R10; \
	ADD R2<<2, R10, R11

// func addScaledSIMD(dst, x *float32, n int, scale float32)
TEXT ·addScaledSIMD(SB), NOSPLIT, $0-28
	MOVD  dst+0(FP), R0
	MOVD  x+8(FP), R1
	MOVD  n+16(FP), R2
	FMOVS scale+24(FP), F8
	VDUP  V8.S[0], V8.S4

next:
	VLD1   (R0), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1.P 64(R1), [V4.S4, V5.S4, V6.S4, V7.S4]
	FMLA4(8, 4, 0)
	FMLA4(8, 5, 1)
	FMLA4(8, 6, 2)
	FMLA4(8, 7, 3)
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R0)
	LOOP(16)
	RET

// func expSIMD(x *float32, n int)
TEXT ·expSIMD(SB), NOSPLIT, $0-16
	MOVD x+0(FP), R0
	MOVD n+8(FP), R2
	CONSTANTS

next:
	VLD1   (R0), [V0.S4]
	EXP(0)
	VST1.P [V0.S4], 16(R0)
	LOOP(4)
	RET

// RECTIFY zeroes dst where x ≤ 0. It overwrites x.
#define RECTIFY(x, dst) \
	FCMLE4(x, x); \
	BIC4(x, dst, dst)

// func rectifySIMD(dst, x *float32, n int)
TEXT ·rectifySIMD(SB), NOSPLIT, $0-24
	MOVD dst+0(FP), R0
	MOVD x+8(FP), R1
	MOVD n+16(FP), R2

next:
	VLD1   (R0), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1.P 64(R1), [V4.S4, V5.S4, V6.S4, V7.S4]
	RECTIFY(4, 0)
	RECTIFY(5, 1)
	RECTIFY(6, 2)
	RECTIFY(7, 3)
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R0)
	LOOP(16)
	RET

// func cellForwardSIMD(gates, before, cell, hidden *float32, n int)
TEXT ·cellForwardSIMD(SB), NOSPLIT, $0-40
	MOVD gates+0(FP), R8
	MOVD before+8(FP), R0
	MOVD cell+16(FP), R1
	MOVD hidden+24(FP), R3
	MOVD n+32(FP), R2
	GATES
	CONSTANTS

next:
	VLD1   (R8), [V0.S4]    // i
	VLD1   (R9), [V1.S4]    // f
	VLD1   (R10), [V2.S4]   // g
	VLD1   (R11), [V3.S4]   // o
	VLD1.P 16(R0), [V4.S4]
	SIGMOID(0)
	SIGMOID(1)
	TANH(2)
	SIGMOID(3)
	VST1.P [V0.S4], 16(R8)
	VST1.P [V1.S4], 16(R9)
	VST1.P [V2.S4], 16(R10)
	VST1.P [V3.S4], 16(R11)
	FMUL4(1, 4, 4)
	FMLA4(0, 2, 4)          // f·before + i·g
	VST1.P [V4.S4], 16(R1)
	TANH(4)
	FMUL4(3, 4, 4)
	VST1.P [V4.S4], 16(R3)
	LOOP(4)
	RET

// SLOPE replaces a sigmoid's value s by its derivative s − s², times d.
#define SLOPE(d, s) \
	FMLS4(s, s, s); \
	FMUL4(d, s, s)

// func cellBackwardSIMD(gates, before, cell, dHidden, dCell *float32, n int)
TEXT ·cellBackwardSIMD(SB), NOSPLIT, $0-48
	MOVD gates+0(FP), R8
	MOVD before+8(FP), R0
	MOVD cell+16(FP), R1
	MOVD dHidden+24(FP), R3
	MOVD dCell+32(FP), R4
	MOVD n+40(FP), R2
	GATES
	CONSTANTS

next:
	VLD1   (R8), [V0.S4]    // i
	VLD1   (R9), [V1.S4]    // f
	VLD1   (R10), [V2.S4]   // g
	VLD1   (R11), [V3.S4]   // o
	VLD1.P 16(R0), [V4.S4]  // before
	VLD1.P 16(R1), [V5.S4]  // cell
	VLD1.P 16(R3), [V6.S4]  // dHidden
	VLD1   (R4), [V7.S4]    // dCell
	TANH(5)                 // t
	FMUL4(3, 6, 8)          // dHidden·o
	MOV4(ONE, 9)
	FMLS4(5, 5, 9)          // 1 − t²
	FMLA4(8, 9, 7)          // d

	FMUL4(5, 6, 6)
	SLOPE(6, 3)
	VST1.P [V3.S4], 16(R11)

	FMUL4(1, 7, 8)
	VST1.P [V8.S4], 16(R4)
	FMUL4(4, 7, 4)
	SLOPE(4, 1)
	VST1.P [V1.S4], 16(R9)

	FMUL4(0, 7, 8)          // d·i
	MOV4(ONE, 9)
	FMLS4(2, 2, 9)          // 1 − g²
	FMUL4(9, 8, 8)
	VST1.P [V8.S4], 16(R10)

	FMUL4(2, 7, 7)
	SLOPE(7, 0)
	VST1.P [V0.S4], 16(R8)
	LOOP(4)
	RET
