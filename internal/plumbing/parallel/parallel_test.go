package parallel

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestForRunsEachJobOnce(t *testing.T) {
	for _, threads := range []int{0, 1, 3, 100} {
		for _, n := range []int{0, 1, 50} {
			runs := make([]int, n)
			For(n, threads, func(i int) { runs[i]++ })
			assert.Equal(t, slices.Repeat([]int{1}, n), runs)
		}
	}
}
