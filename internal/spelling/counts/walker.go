package counts

import "github.com/hangman/hangman/game"

// prefix holds, for each trie, a cursor on the letters from each position to the one being spelled.
type prefix [2][game.MaxWordLength + 1]cursor

// Walker spells words letter by letter against an Index. It serves one goroutine at a time.
type Walker struct {
	index    *Index
	word     []game.Letter
	leaveOut bool
	prefixes []prefix // by length
	scratch  tally
}

// NewWalker returns a walker over an index.
func NewWalker(index *Index) *Walker { return &Walker{index: index} }

// Start begins a word, given in the index's reading order. With leaveOut, the word must be listed, and its own
// occurrences are left out of the counts: in training the list must look as it will for an unlisted word.
func (w *Walker) Start(word []game.Letter, leaveOut bool) {
	w.word, w.leaveOut = word, leaveOut
	if len(w.prefixes) < len(word) {
		w.prefixes = append(w.prefixes, make([]prefix, len(word)-len(w.prefixes))...)
	}
}

// reach computes the cursors for the word's first n letters from the cursors for its first n-1.
func (w *Walker) reach(n int) {
	p := &w.prefixes[n]
	for kind := range w.index.tries {
		t := &w.index.tries[kind]
		for from := range n {
			if c := w.prefixes[n-1][kind][from]; c.count == 0 {
				p[kind][from] = cursor{}
			} else {
				p[kind][from] = t.step(c, n-1-from, w.word[n-1])
			}
		}
		p[kind][n] = t.at(kind * (len(w.word) - n))
	}
}

// source says what a table counts: the letters that follow word[from:n].
type source struct {
	kind    int  // which trie: anywhere or sized
	from    int  // negative for a table that stays empty
	initial bool // only where those letters start a listed word
}

// eachOwn calls visit with the symbol after each occurrence that a source counts within the word itself. It does
// nothing unless the word is being left out.
func (w *Walker) eachOwn(s source, n int, visit func(next game.Letter)) {
	if !w.leaveOut {
		return
	}
	context := w.word[s.from:n]
	first, last := 0, min(len(w.word)-len(context), len(w.word)-1)
	if s.kind == sized {
		first, last = s.from, s.from
	}
	if s.initial {
		last = 0
	}
	for at := first; at <= last; at++ {
		switch end := at + len(context); {
		case Shared(w.word[at:], context) < len(context):
		case end == len(w.word):
			visit(w.index.tries[s.kind].boundary)
		default:
			visit(w.word[end])
		}
	}
}

// longest returns the source with the longest context that has anything to count.
func (w *Walker) longest(kind, n int) source {
	for from, c := range w.prefixes[n][kind][:n+1] {
		s := source{kind: kind, from: from}
		if c.count > 0 {
			w.eachOwn(s, n, func(game.Letter) { c.count-- })
		}
		if c.count > 0 {
			return s
		}
	}
	return source{from: -1}
}
