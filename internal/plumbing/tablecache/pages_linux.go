package tablecache

import "golang.org/x/sys/unix"

func adviseHugePages(memory []byte) {
	const hugePage = 2 << 20
	if len(memory) >= 2*hugePage {
		_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // only a hint
	}
}
