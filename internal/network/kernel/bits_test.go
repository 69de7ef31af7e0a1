package kernel

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// exactRandom gives values from −4 to 4 that are the same on every processor, as normal ones are not.
func exactRandom(seed uint64, rows, cols int) Matrix {
	rng := rand.New(rand.NewPCG(seed, 0))
	m := NewMatrix(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(rng.IntN(1<<23)-1<<22) / (1 << 20)
	}
	return m
}

// A seeded training run gives the same bytes only while the kernels do.
func TestEveryAssemblyGivesTheSameBits(t *testing.T) {
	if detect() == pureGo {
		t.Skip("there is no assembly")
	}
	atEachLevel(func(name string) {
		if level == pureGo {
			return
		}
		var results [][]float32
		var p Packed
		p.Pack(exactRandom(1, 259, 80))
		for rows := 1; rows <= tileRows+1; rows++ {
			c := exactRandom(2, rows, 80)
			MulAdd(c, exactRandom(3, rows, 259), &p)
			MulAddTransposed(c, exactRandom(4, 259, rows), &p)
			results = append(results, c.Data)
		}

		const n = 160
		gates, state := exactRandom(5, 1, 4*n).Data, exactRandom(6, 7, n)
		gates[0], gates[2*n+1] = 500, -500
		CellForward(gates, state.Row(0), state.Row(1), state.Row(2))
		CellBackward(gates, state.Row(0), state.Row(1), state.Row(3), state.Row(4))
		AddScaled(state.Row(5), 0.3, state.Row(0))
		Rectify(state.Row(5), state.Row(3))
		AddScaled(state.Row(6), 11, state.Row(6))
		Exp(state.Row(6))

		hash := sha256.New()
		for _, values := range append(results, gates, state.Data) {
			require.NoError(t, binary.Write(hash, binary.LittleEndian, values))
		}
		assert.Equal(t, "8679c6f214ff2ff5", fmt.Sprintf("%.8x", hash.Sum(nil)), name)
	})
}
