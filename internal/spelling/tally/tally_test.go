package tally

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCountsSurviveGrowingPruningAndStorage(t *testing.T) {
	const keys = 1000
	hash := func(key uint32) uint32 { return key * 2654435761 }
	grown := New(1)
	for key := range uint32(keys) {
		grown.Add(hash(key), 1+key%3)
	}
	pruned := Open(grown.AtLeast(2, 0).Table())
	frequent := grown.AtLeast(3, 0)
	for key := range uint32(keys) {
		require.Equal(t, []uint32{0, 0, 3}[key%3], frequent.Count(hash(key)))
		require.Equal(t, 1+key%3, grown.Count(hash(key)))
		require.Equal(t, []uint32{0, 2, 3}[key%3], pruned.Count(hash(key)))
	}
}
