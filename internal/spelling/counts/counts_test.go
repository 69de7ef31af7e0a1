package counts

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// randomList is dense enough in four letters to fill split nodes and buckets alike.
func randomList(t *testing.T, seed uint64, size int) *words.List {
	alphabet, err := game.NewAlphabet("abcd")
	require.NoError(t, err)
	rng := rand.New(rand.NewPCG(seed, 0))
	entries := make([]string, size)
	for i := range entries {
		for range 1 + rng.IntN(10) {
			entries[i] += string("aaabbcd"[rng.IntN(7)])
		}
	}
	list, err := words.New(alphabet, entries)
	require.NoError(t, err)
	return list
}

// scan makes a table by looking at every position of every word.
func scan(list *words.List, d Direction, listed game.LetterSet, counted func(other []game.Letter, at int) bool) (next [4]int32, ends int32) {
	for i := range list.Len() {
		other := d.Read(list.Word(i), nil)
		for at := range len(other) + 1 {
			switch {
			case !counted(other, at):
			case at == len(other):
				ends++
			case !listed.Has(other[at]):
				next[other[at]]++
			}
		}
	}
	return next, ends
}

func spread(table Table) (next [4]int32) {
	for _, e := range table.Entries {
		next[e.Letter] = e.Count
	}
	return next
}

func TestTablesMatchAScanOfTheList(t *testing.T) {
	list, probes := randomList(t, 1, 1500), randomList(t, 2, 25)
	for _, d := range []Direction{Forward, Backward} {
		w := NewWalker(NewIndex(list, d, ""))
		var e Evidence
		for i := range probes.Len() {
			word := d.Read(probes.Word(i), nil)
			w.Start(word, false)
			for n := range word {
				w.Look(n, &e)
				for l := range game.Letter(4) {
					finished := d.Read(append(slices.Clone(word[:n]), l), nil)
					require.Equal(t, n == len(word)-1 && list.Contains(finished), e.Listed.Has(l))
				}
				check := func(table, kind int, counted func(other []game.Letter, at int) bool) {
					next, ends := scan(list, d, e.Listed, func(other []game.Letter, at int) bool {
						return (kind == anywhere || len(other)-at == len(word)-n) && counted(other, at)
					})
					require.Equal(t, next, spread(e.Tables[table]), "table %d at %d of %v", table, n, word)
					if n > 0 {
						require.Equal(t, ends, e.Tables[table].Ends, "table %d at %d of %v", table, n, word)
					}
				}
				after := func(order int, initial bool) func([]game.Letter, int) bool {
					return func(other []game.Letter, at int) bool {
						return order <= n && order <= at && (!initial || at == order) && slices.Equal(other[at-order:at], word[n-order:n])
					}
				}
				for j, order := range anywhereOrders {
					check(Varying+j, anywhere, after(order, false))
				}
				for j, order := range sizedOrders {
					check(Varying+len(anywhereOrders)+j, sized, after(order, false))
				}
				for kind := range 2 {
					check(Prefix+kind, kind, after(n, true))
					context := int(e.Tables[Longest+kind].Context)
					check(Longest+kind, kind, after(context, false))
					next, ends := scan(list, d, 0, func(other []game.Letter, at int) bool {
						return (kind == anywhere || len(other)-at == len(word)-n) && after(context+1, false)(other, at)
					})
					require.Zero(t, slices.Max(append(next[:], ends)), "a longer context occurs")
				}
			}
		}
	}
}

func TestLeavingAWordOutIsLikeNeverListingIt(t *testing.T) {
	list := randomList(t, 3, 600)
	whole := NewWalker(NewIndex(list, Forward, ""))
	for out := 0; out < list.Len(); out += 7 {
		var others []string
		for i := range list.Len() {
			if i != out {
				others = append(others, list.Alphabet().Spell(list.Word(i)))
			}
		}
		rest, err := words.New(list.Alphabet(), others)
		require.NoError(t, err)
		without := NewWalker(NewIndex(rest, Forward, ""))
		whole.Start(list.Word(out), true)
		without.Start(list.Word(out), false)
		for n := range list.Word(out) {
			var got, want Evidence
			whole.Look(n, &got)
			without.Look(n, &want)
			require.Equal(t, want.Listed, got.Listed)
			for i := range want.Tables {
				require.Equal(t, spread(want.Tables[i]), spread(got.Tables[i]), "table %d at %d of %v", i, n, list.Word(out))
				require.Equal(t, want.Tables[i].Ends, got.Tables[i].Ends)
				require.Equal(t, want.Tables[i].Context, got.Tables[i].Context)
			}
		}
	}
}
