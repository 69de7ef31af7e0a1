//go:build !linux

package tablecache

func adviseHugePages([]byte) {}
