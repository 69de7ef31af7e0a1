//go:build !purego

#include "textflag.h"
#include "exp_constants.h"

#define ONE Y15

#define CONSTANTS \
	VBROADCASTSS constants<>+0(SB), ONE;  \
	VBROADCASTSS constants<>+4(SB), Y14;  \
	VBROADCASTSS constants<>+8(SB), Y13;  \
	VBROADCASTSS constants<>+12(SB), Y12; \
	VBROADCASTSS constants<>+16(SB), Y11; \
	VBROADCASTSS constants<>+20(SB), Y10; \
	VBROADCASTSS constants<>+24(SB), Y9

// EXP sets x to e^x = 2^n · 2^f, with n whole and |f| ≤ ½. It overwrites Y6..Y8. The clamp's operand
// order lets a NaN through, so that a diverged network is noticed.
#define EXP(x) \
	VMINPS       x, Y14, x;              \
	VMAXPS       x, Y13, x;              \
	VMULPS       Y12, x, x;              \
	VROUNDPS     $0, x, Y6;              \
	VSUBPS       Y6, x, Y7;              \
	VCVTPS2DQ    Y6, Y6;                 \
	VPSLLD       $23, Y6, Y6;            \
	VBROADCASTSS constants<>+36(SB), x;  \
	VBROADCASTSS constants<>+32(SB), Y8; \
	VFMADD213PS  Y8, Y7, x;              \
	VBROADCASTSS constants<>+28(SB), Y8; \
	VFMADD213PS  Y8, Y7, x;              \
	VFMADD213PS  Y9, Y7, x;              \
	VFMADD213PS  Y10, Y7, x;             \
	VFMADD213PS  Y11, Y7, x;             \
	VFMADD213PS  ONE, Y7, x;             \
	VPADDD       Y6, x, x

// SIGMOID sets x to 1/(1 + e^-x).
#define SIGMOID(x) \
	VXORPS Y6, Y6, Y6; \
	VSUBPS x, Y6, x;   \
	EXP(x);            \
	VADDPS ONE, x, x;  \
	VDIVPS x, ONE, x

// TANH sets x to 2·sigmoid(2x) − 1.
#define TANH(x) \
	VADDPS x, x, x; \
	SIGMOID(x);     \
	VADDPS x, x, x; \
	VSUBPS ONE, x, x

// LOOP moves the element index AX on by one vector, up to CX.
#define LOOP \
	ADDQ $8, AX; \
	CMPQ AX, CX; \
	JLT  next;   \
	VZEROUPPER

// GATES points R8..R11 at the four gates, given the first in R8 and their length in CX.
#define GATES \
	LEAQ (R8)(CX*4), R9;  \
	LEAQ (R9)(CX*4), R10; \
	LEAQ (R10)(CX*4), R11

// func addScaledSIMD(dst, x *float32, n int, scale float32)
TEXT ·addScaledSIMD(SB), NOSPLIT, $0-28
	MOVQ         dst+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSS scale+24(FP), Y1
	XORQ         AX, AX

next:
	VMOVUPS     (DI)(AX*4), Y0
	VFMADD231PS (SI)(AX*4), Y1, Y0
	VMOVUPS     Y0, (DI)(AX*4)
	LOOP
	RET

// func expSIMD(x *float32, n int)
TEXT ·expSIMD(SB), NOSPLIT, $0-16
	MOVQ x+0(FP), DI
	MOVQ n+8(FP), CX
	CONSTANTS
	XORQ AX, AX

next:
	VMOVUPS (DI)(AX*4), Y0
	EXP(Y0)
	VMOVUPS Y0, (DI)(AX*4)
	LOOP
	RET

// func rectifySIMD(dst, x *float32, n int)
TEXT ·rectifySIMD(SB), NOSPLIT, $0-24
	MOVQ   dst+0(FP), DI
	MOVQ   x+8(FP), SI
	MOVQ   n+16(FP), CX
	VXORPS Y1, Y1, Y1
	XORQ   AX, AX

next:
	VMOVUPS (SI)(AX*4), Y0
	VCMPPS  $6, Y1, Y0, Y0     // not x ≤ 0
	VANDPS  (DI)(AX*4), Y0, Y0
	VMOVUPS Y0, (DI)(AX*4)
	LOOP
	RET

// func cellForwardSIMD(gates, before, cell, hidden *float32, n int)
//
// Three short passes: one long chain of dependent instructions would leave the processor idle.
TEXT ·cellForwardSIMD(SB), NOSPLIT, $0-40
	MOVQ gates+0(FP), R8
	MOVQ before+8(FP), SI
	MOVQ cell+16(FP), DX
	MOVQ hidden+24(FP), DI
	MOVQ n+32(FP), CX
	GATES
	CONSTANTS
	XORQ AX, AX

gates:
	VMOVUPS (R8)(AX*4), Y0
	SIGMOID(Y0)
	VMOVUPS Y0, (R8)(AX*4)
	VMOVUPS (R9)(AX*4), Y1
	SIGMOID(Y1)
	VMOVUPS Y1, (R9)(AX*4)
	VMOVUPS (R11)(AX*4), Y3
	SIGMOID(Y3)
	VMOVUPS Y3, (R11)(AX*4)
	ADDQ    $8, AX
	CMPQ    AX, CX
	JLT     gates
	XORQ    AX, AX

cells:
	VMOVUPS     (R10)(AX*4), Y2
	TANH(Y2)
	VMOVUPS     Y2, (R10)(AX*4)
	VMOVUPS     (R9)(AX*4), Y1
	VMULPS      (SI)(AX*4), Y1, Y1
	VFMADD231PS (R8)(AX*4), Y2, Y1
	VMOVUPS     Y1, (DX)(AX*4)
	ADDQ        $8, AX
	CMPQ        AX, CX
	JLT         cells
	XORQ        AX, AX

next:
	VMOVUPS (DX)(AX*4), Y1
	TANH(Y1)
	VMULPS  (R11)(AX*4), Y1, Y1
	VMOVUPS Y1, (DI)(AX*4)
	LOOP
	RET

// SLOPE multiplies d by a sigmoid's derivative s − s², and stores it over s.
#define SLOPE(gate, d) \
	VMOVUPS      (gate)(AX*4), Y6; \
	VFNMADD231PS Y6, Y6, Y6;       \
	VMULPS       Y6, d, d;         \
	VMOVUPS      d, (gate)(AX*4)

// func cellBackwardSIMD(gates, before, cell, dHidden, dCell *float32, n int)
TEXT ·cellBackwardSIMD(SB), NOSPLIT, $0-48
	MOVQ gates+0(FP), R8
	MOVQ before+8(FP), SI
	MOVQ cell+16(FP), DX
	MOVQ dHidden+24(FP), BX
	MOVQ dCell+32(FP), DI
	MOVQ n+40(FP), CX
	GATES
	CONSTANTS
	XORQ AX, AX

next:
	VMOVUPS      (DX)(AX*4), Y0
	TANH(Y0)                         // t
	VMOVUPS      (BX)(AX*4), Y1
	VMULPS       (R11)(AX*4), Y1, Y2 // dHidden·o
	VMULPS       Y0, Y1, Y1
	SLOPE(R11, Y1)
	VFNMADD213PS ONE, Y0, Y0         // 1 − t²
	VFMADD213PS  (DI)(AX*4), Y2, Y0  // d
	VMULPS       (R9)(AX*4), Y0, Y1
	VMOVUPS      Y1, (DI)(AX*4)
	VMULPS       (SI)(AX*4), Y0, Y1
	SLOPE(R9, Y1)
	VMOVUPS      (R10)(AX*4), Y2     // g
	VMULPS       Y2, Y0, Y1
	VMULPS       (R8)(AX*4), Y0, Y0
	SLOPE(R8, Y1)
	VFNMADD213PS ONE, Y2, Y2
	VMULPS       Y2, Y0, Y0
	VMOVUPS      Y0, (R10)(AX*4)
	LOOP
	RET
