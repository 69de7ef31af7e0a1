package words

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
)

// weighted is a word on its way into a [List].
type weighted struct {
	prefix uint64 // the first eight bytes, big-endian: most comparisons need not follow the pointer
	text   string
	weight float32
}

func newWeighted(text string, weight float32) weighted {
	var prefix [8]byte
	copy(prefix[:], text)
	return weighted{binary.BigEndian.Uint64(prefix[:]), text, weight}
}

// sortUnique sorts words in place and merges repeats. A repeated word keeps its largest weight, so that
// neither the order of lines nor a line given twice changes a list.
func sortUnique(words []weighted) []weighted {
	slices.SortFunc(words, func(a, b weighted) int {
		if a.prefix != b.prefix {
			return cmp.Compare(a.prefix, b.prefix)
		}
		return cmp.Or(strings.Compare(a.text, b.text), cmp.Compare(b.weight, a.weight))
	})
	return slices.CompactFunc(words, func(a, b weighted) bool { return a.prefix == b.prefix && a.text == b.text })
}
