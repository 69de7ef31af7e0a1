// NEON instructions on four float32 lanes that Go's assembler lacks, encoded as in the Arm
// Architecture Reference Manual. Operands are register numbers in Go's order: the result d comes last.

#define THREE(code, m, n, d) WORD $(code | (m)<<16 | (n)<<5 | (d))
#define TWO(code, n, d) WORD $(code | (n)<<5 | (d))

#define FADD4(m, n, d) THREE(0x4E20D400, m, n, d) // d = n + m
#define FSUB4(m, n, d) THREE(0x4EA0D400, m, n, d) // d = n − m
#define FMUL4(m, n, d) THREE(0x6E20DC00, m, n, d) // d = n · m
#define FDIV4(m, n, d) THREE(0x6E20FC00, m, n, d) // d = n / m
#define FMIN4(m, n, d) THREE(0x4EA0F400, m, n, d) // a NaN gives a NaN
#define FMAX4(m, n, d) THREE(0x4E20F400, m, n, d) // likewise
#define BIC4(m, n, d) THREE(0x4E601C00, m, n, d)  // d = n &^ m

#define FNEG4(n, d) TWO(0x6EA0F800, n, d)   // d = −n
#define FRINTN4(n, d) TWO(0x4E218800, n, d) // d = n rounded to the nearest whole number
#define FCVTNS4(n, d) TWO(0x4E21A800, n, d) // the same, as an int32
#define FCMLE4(n, d) TWO(0x6EA0D800, n, d)  // d = all ones where n ≤ 0

// The assembler has these, but its names for registers cannot be made from numbers.
#define FMLA4(m, n, d) THREE(0x4E20CC00, m, n, d) // d += n · m, rounded once
#define FMLS4(m, n, d) THREE(0x4EA0CC00, m, n, d) // d −= n · m, rounded once
#define ADD4(m, n, d) THREE(0x4EA08400, m, n, d)  // d = n + m, as int32s
#define MOV4(n, d) THREE(0x4EA01C00, n, n, d)     // d = n
