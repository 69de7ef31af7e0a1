package kernel

import "sync"

// The block sizes of a product follow Goto and van de Geijn, "Anatomy of High-Performance Matrix Multiplication"
// (2008). A tile of the left factor stays in the L1 cache while a block of the right factor (blockDepth × blockCols,
// 512 KiB) streams from L2.
const (
	tileRows   = 6
	wideCols   = 4 * Lanes // columns of an AVX-512 tile
	blockDepth = 256
	blockCols  = 512
)

// Packed is the right factor of a product, stored as panels of Lanes columns: [panel][row][Lanes].
type Packed struct {
	panels     Matrix
	rows, cols int
}

func (p *Packed) resize(rows, cols int) {
	if cols%Lanes != 0 {
		panic("kernel: matrix width is not a multiple of Lanes")
	}
	p.panels.Resize(cols/Lanes, rows*Lanes)
	p.rows, p.cols = rows, cols
}

// Pack sets p to b.
func (p *Packed) Pack(b Matrix) {
	p.resize(b.Rows, b.Cols)
	const band = 16 // rows read together, so that reads and writes both stay in cache
	for top := 0; top < b.Rows; top += band {
		for j := range p.panels.Rows {
			panel := p.panels.Row(j)
			for i := top; i < min(top+band, b.Rows); i++ {
				lanes := [Lanes]float32(b.Data[i*b.Cols+j*Lanes:])
				*(*[Lanes]float32)(panel[i*Lanes:]) = lanes
			}
		}
	}
}

// PackTransposed sets p to bᵀ.
func (p *Packed) PackTransposed(b Matrix) {
	p.resize(b.Cols, b.Rows)
	for j := 0; j < b.Rows; j += 4 {
		panel := p.panels.Row(j / Lanes)[j%Lanes:]
		r0, r1, r2, r3 := b.Row(j), b.Row(j+1), b.Row(j+2), b.Row(j+3)
		for i := range r0 {
			out := (*[4]float32)(panel[i*Lanes:])
			out[0], out[1], out[2], out[3] = r0[i], r1[i], r2[i], r3[i]
		}
	}
}

// tile describes one call of a micro-kernel: c += a·b on up to tileRows rows. Strides count elements.
// The assembly reads its fields, by the offsets in go_asm.h.
type tile struct {
	a, b, c     []float32
	rows, depth int
	aRow, aStep int // between rows of a, and along one
	bPanel      int
	cRow        int
}

// MulAdd does c += a·b.
func MulAdd(c, a Matrix, b *Packed) {
	if a.Rows != c.Rows || a.Cols != b.rows || c.Cols != b.cols {
		panic("kernel: shapes do not match")
	}
	b.blocks(c, func(t tile, row, step int) tile {
		t.a, t.aRow, t.aStep = a.Data[row*a.Cols+step:(row+t.rows)*a.Cols], a.Cols, 1
		return t
	})
}

const strip = 8 * tileRows

var strips = sync.Pool{New: func() any { return new([blockDepth * strip]float32) }}

// MulAddTransposed does c += aᵀ·b.
func MulAddTransposed(c, a Matrix, b *Packed) {
	if a.Cols != c.Rows || a.Rows != b.rows || c.Cols != b.cols {
		panic("kernel: shapes do not match")
	}
	// Walking down a's columns would hit the same few cache sets, so they are copied out a strip at a time.
	columns := strips.Get().(*[blockDepth * strip]float32)
	defer strips.Put(columns)
	b.blocks(c, func(t tile, row, step int) tile {
		if row%strip == 0 {
			for k := range t.depth {
				copy(columns[k*strip:][:strip], a.Row(step + k)[row:])
			}
		}
		t.a, t.aRow, t.aStep = columns[row%strip:], 1, strip
		return t
	})
}

// blocks covers c with tiles. left points a tile at the left factor's part that starts at (row, step).
func (p *Packed) blocks(c Matrix, left func(t tile, row, step int) tile) {
	t := tile{bPanel: p.panels.Cols, cRow: c.Cols}
	for step := 0; step < p.rows; step += blockDepth {
		t.depth = min(blockDepth, p.rows-step)
		for first := 0; first < c.Cols; first += blockCols {
			last := min(first+blockCols, c.Cols)
			for row := 0; row < c.Rows; row += tileRows {
				t.rows = min(tileRows, c.Rows-row)
				t = left(t, row, step)
				for col := first; col < last; {
					t.b = p.panels.Data[col/Lanes*t.bPanel+step*Lanes:]
					t.c = c.Data[row*c.Cols+col : (row+t.rows)*c.Cols]
					col += t.run(last - col)
				}
			}
		}
	}
}

// run multiplies one tile and returns how many of the remaining columns it covered.
func (t *tile) run(remaining int) int {
	switch {
	case level == avx512 && remaining >= wideCols:
		tileAVX512(t)
		return wideCols
	case level >= simd:
		tileSIMD(t)
		return Lanes
	}
	t.runGo(remaining)
	return remaining
}
