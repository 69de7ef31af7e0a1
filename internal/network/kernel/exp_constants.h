// The constants of e^x, for the amd64 and the arm64 assembly alike.

DATA constants<>+0(SB)/4, $1.0
DATA constants<>+4(SB)/4, $40.0              // expLimit
DATA constants<>+8(SB)/4, $-40.0
DATA constants<>+12(SB)/4, $1.4426950409     // 1/ln 2
DATA constants<>+16(SB)/4, $0.6931471806     // Taylor series of 2^f: (ln 2)^k / k!
DATA constants<>+20(SB)/4, $0.2402265070
DATA constants<>+24(SB)/4, $0.0555041087
DATA constants<>+28(SB)/4, $0.0096181291
DATA constants<>+32(SB)/4, $0.0013333558
DATA constants<>+36(SB)/4, $0.0001540353
GLOBL constants<>(SB), RODATA|NOPTR, $40
