package neural

import (
	"math"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/spelling/counts"
)

// prefixTree runs one direction of the speller over sorted words of one length, with a row for each different prefix.
type prefixTree struct {
	*Inference
	net    SpellerNet
	walker *counts.Walker

	shared   []int // for each word, the letters it has in common with the one before; -1 for the first
	rows     []int // [word][position]
	evidence []counts.Evidence
	next     []nextLetter
}

func (t *prefixTree) score(words []readWord) {
	length := len(words[0].letters)
	t.arrange(words, length)
	if missing := t.Batch.Rows() - len(t.evidence); missing > 0 {
		t.evidence = append(t.evidence, make([]counts.Evidence, missing)...)
		t.next = append(t.next, make([]nextLetter, missing)...)
	}

	x := t.Input()
	for i, word := range words {
		t.walker.Start(word.letters, false)
		for n := t.shared[i] + 1; n < length; n++ {
			r := t.rows[i*length+n]
			t.walker.Look(n, &t.evidence[r])
			t.net.Encode(x.Row(r), word.letters, n, &t.evidence[r])
		}
	}
	out := t.Run()
	for r := range out.Rows {
		t.next[r] = t.net.read(out.Row(r), &t.evidence[r])
	}

	var sums [game.MaxWordLength + 1]float64 // sums[n] is the log-probability of the word's first n letters
	for i, word := range words {
		for n := max(t.shared[i], 0); n < length; n++ {
			r := t.rows[i*length+n]
			sums[n+1] = sums[n] + math.Log(t.next[r].chance(&t.evidence[r], word.letters[n]))
		}
		*word.score = sums[length]
	}
}

// arrange makes step n of the batch hold the different prefixes of n letters.
func (t *prefixTree) arrange(words []readWord, length int) {
	t.shared = append(t.shared[:0], -1)
	for i := 1; i < len(words); i++ {
		t.shared = append(t.shared, counts.Shared(words[i].letters, words[i-1].letters))
	}
	t.rows = slices.Grow(t.rows[:0], len(words)*length)[:len(words)*length]
	o := &t.Batch.forward
	o.steps, o.before = o.steps[:0], o.before[:0]
	for n := range length {
		from := len(o.before)
		for i, shared := range t.shared {
			if n > shared {
				before := noRow
				if n > 0 {
					before = t.rows[i*length+n-1]
				}
				o.before = append(o.before, int32(before))
			}
			t.rows[i*length+n] = len(o.before) - 1
		}
		o.steps = append(o.steps, span{from, len(o.before) - from})
	}
}
