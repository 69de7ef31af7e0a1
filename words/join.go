package words

import (
	"slices"
	"strings"

	"github.com/hangman/hangman/internal/message"
	"github.com/hangman/hangman/words/internal/format"
)

// join merges several files into one.
func join(files []*file) *file {
	var counts []float32
	var names []string
	for _, f := range files {
		names = append(names, f.name)
		if hasCounts(f.entries) {
			for _, e := range f.entries {
				counts = append(counts, e.Weight)
			}
		}
	}
	slices.Sort(counts)

	all := &file{name: strings.Join(names, " and ")}
	for _, f := range files {
		// Beside counts in the thousands, a weight of 1 would all but drop the file.
		if len(counts) > 0 && !hasCounts(f.entries) {
			median := counts[len(counts)/2]
			for i := range f.entries {
				f.entries[i].Weight = median
			}
			f.notes.Remark(message.Note("file_without_counts", "has no counts, so each word got the others' median, {median}", median))
		}
		if summary := f.notes.String(); summary != "" {
			all.notes.Remark(message.Note("file_notes", "{file}: {notes}", printable(f.name), summary))
		}
		all.entries = append(all.entries, f.entries...)
	}
	return all
}

func hasCounts(entries []format.Entry) bool {
	return slices.ContainsFunc(entries, func(e format.Entry) bool { return e.Weight != 1 })
}
