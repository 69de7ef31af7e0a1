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
		return strings.Compare(a.text, b.text)
	})
	unique := words[:0]
	for _, w := range words {
		if last := len(unique) - 1; last >= 0 && unique[last].prefix == w.prefix && unique[last].text == w.text {
			unique[last].weight = max(unique[last].weight, w.weight)
		} else {
			unique = append(unique, w)
		}
	}
	return unique
}
