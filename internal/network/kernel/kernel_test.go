package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// atEachLevel calls f with every instruction level that this processor and build have.
func atEachLevel(f func(name string)) {
	defer func() { level = detect() }()
	for level = pureGo; level <= detect(); level++ {
		f([]string{"go", "simd", "avx512"}[level])
	}
}

func random(seed uint64, rows, cols int) Matrix {
	rng := rand.New(rand.NewPCG(seed, 0))
	m := NewMatrix(rows, cols)
	for i := range m.Data {
		m.Data[i] = float32(rng.NormFloat64())
	}
	return m
}

func transposed(m Matrix) Matrix {
	out := NewMatrix(m.Cols, m.Rows)
	for i := range m.Rows {
		for j, v := range m.Row(i) {
			out.Row(j)[i] = v
		}
	}
	return out
}

func TestProductsMatchTheDefinition(t *testing.T) {
	for _, shape := range [][3]int{{1, 1, 16}, {5, 7, 48}, {6, 256, 64}, {13, 300, 592}, {20, 513, 80}} {
		m, k, n := shape[0], shape[1], shape[2]
		a, b, want := random(1, m, k), random(2, k, n), random(3, m, n)
		Rectify(a.Row(m-1), a.Row(m-1)) // pure Go skips zeros
		for i := range m {
			for j := range n {
				sum := float64(want.Row(i)[j])
				for s := range k {
					sum += float64(a.Row(i)[s]) * float64(b.Row(s)[j])
				}
				want.Row(i)[j] = float32(sum)
			}
		}
		atEachLevel(func(name string) {
			var p Packed
			plain, flipped := random(3, m, n), random(3, m, n)
			p.Pack(b)
			MulAdd(plain, a, &p)
			p.PackTransposed(transposed(b))
			MulAddTransposed(flipped, transposed(a), &p)
			assert.InDeltaSlice(t, want.Data, plain.Data, 2e-4, "%s %v", name, shape)
			assert.Equal(t, plain.Data, flipped.Data, "%s %v", name, shape)
		})
	}
}

func TestARowsProductDependsOnNeitherItsBatchNorTheAssembly(t *testing.T) {
	a := random(1, 17, 300)
	var p Packed
	p.Pack(random(2, 300, 144))
	var results [][]float32
	atEachLevel(func(name string) {
		batch, alone := NewMatrix(17, 144), NewMatrix(1, 144)
		MulAdd(batch, a, &p)
		MulAdd(alone, a.Slice(9, 1), &p)
		assert.Equal(t, batch.Row(9), alone.Data, name)
		results = append(results, batch.Data)
	})
	if detect() == avx512 {
		assert.Equal(t, results[simd], results[avx512])
	}
}

func TestVectorRoutinesMatchTheirTwins(t *testing.T) {
	const n = 48
	var want []float32
	atEachLevel(func(name string) {
		gates, state := random(1, 1, 4*n).Data, random(2, 7, n)
		gates[0], gates[2*n+1] = 500, -500
		CellForward(gates, state.Row(0), state.Row(1), state.Row(2))
		got := slices.Clone(gates)
		CellBackward(gates, state.Row(0), state.Row(1), state.Row(3), state.Row(4))
		AddScaled(state.Row(5), 0.3, state.Row(0))
		Rectify(state.Row(5), state.Row(3))
		Softmax(state.Row(6))
		got = slices.Concat(got, gates, state.Data)
		if want == nil {
			want = got
		}
		assert.InDeltaSlice(t, want, got, 3e-6, name)
	})
}

func TestExp(t *testing.T) {
	atEachLevel(func(name string) {
		x := make([]float32, 160)
		for i := range x {
			x[i] = float32(i-80) * 0.49
		}
		got := slices.Clone(x)
		Exp(got)
		for i := range x {
			require.InEpsilon(t, math.Exp(float64(x[i])), got[i], 5e-6, name)
		}
		got[0] = float32(math.NaN())
		Exp(got)
		assert.True(t, math.IsNaN(float64(got[0])), name)
	})
}

func TestSigmoid(t *testing.T) {
	for x := float32(-expLimit); x <= expLimit; x += 0.37 {
		require.InEpsilon(t, 1/(1+math.Exp(-float64(x))), sigmoid(x), 5e-6, x)
	}
	assert.True(t, math.IsNaN(float64(sigmoid(float32(math.NaN())))))
}

func TestSoftmaxSurvivesWideGaps(t *testing.T) {
	x := make([]float32, Lanes)
	x[3], x[7] = 300, 300
	Softmax(x)
	assert.InDelta(t, 0.5, x[3], 1e-6)
	assert.InDelta(t, 0, x[0], 1e-6)
}

func BenchmarkMulAdd(b *testing.B) {
	const m, k, n = 1024, 256, 512
	a, c := random(1, m, k), NewMatrix(m, n)
	flipped := transposed(a)
	var p Packed
	p.Pack(random(2, k, n))
	atEachLevel(func(name string) {
		for i, multiply := range []func(){func() { MulAdd(c, a, &p) }, func() { MulAddTransposed(c, flipped, &p) }} {
			b.Run(fmt.Sprintf("%s/transposed=%t", name, i == 1), func(b *testing.B) {
				for b.Loop() {
					multiply()
				}
				b.ReportMetric(2*m*k*n*float64(b.N)/float64(b.Elapsed()), "GFLOP/s")
			})
		}
	})
}
