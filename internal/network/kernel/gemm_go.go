package kernel

// termsAtOnce is how many rows of b one pass adds. Long straight runs suit WebAssembly, where Go's
// loops are costly and there are too few registers to hold a row of sums.
const termsAtOnce = 4

// term is a nonzero element of a's row, and where the row of b that it multiplies starts in a panel.
type term struct {
	x  float32
	at int32
}

// runGo multiplies a tile that is cols wide, in pure Go. It skips a's zeros, which are half of a ReLU's
// output and most of a one-hot input. Each sum still runs in order of depth.
func (t *tile) runGo(cols int) {
	var buffer [blockDepth]term
	for i := range t.rows {
		terms := t.nonzeros(i, buffer[:0])
		for col := 0; col < cols; col += Lanes {
			addTerms((*[Lanes]float32)(t.c[i*t.cRow+col:]), terms, t.b[col/Lanes*t.bPanel:])
		}
	}
}

// nonzeros appends the terms of a's row i, and then zeros up to a multiple of termsAtOnce.
func (t *tile) nonzeros(i int, terms []term) []term {
	a := t.a[i*t.aRow:]
	for k := range t.depth {
		if x := a[k*t.aStep]; x != 0 {
			terms = append(terms, term{x, int32(k * Lanes)})
		}
	}
	for len(terms)%termsAtOnce != 0 {
		terms = append(terms, term{})
	}
	return terms
}

// addTerms adds each term's multiple of its row of the panel to c.
func addTerms(c *[Lanes]float32, terms []term, panel []float32) {
	row := func(t term) *[Lanes]float32 { return (*[Lanes]float32)(panel[int(t.at) : int(t.at)+Lanes]) }
	for i := 0; i+termsAtOnce <= len(terms); i += termsAtOnce {
		t := (*[termsAtOnce]term)(terms[i : i+termsAtOnce])
		w, x, y, z := t[0].x, t[1].x, t[2].x, t[3].x
		p, q, r, s := row(t[0]), row(t[1]), row(t[2]), row(t[3])
		c[0] = c[0] + w*p[0] + x*q[0] + y*r[0] + z*s[0]
		c[1] = c[1] + w*p[1] + x*q[1] + y*r[1] + z*s[1]
		c[2] = c[2] + w*p[2] + x*q[2] + y*r[2] + z*s[2]
		c[3] = c[3] + w*p[3] + x*q[3] + y*r[3] + z*s[3]
		c[4] = c[4] + w*p[4] + x*q[4] + y*r[4] + z*s[4]
		c[5] = c[5] + w*p[5] + x*q[5] + y*r[5] + z*s[5]
		c[6] = c[6] + w*p[6] + x*q[6] + y*r[6] + z*s[6]
		c[7] = c[7] + w*p[7] + x*q[7] + y*r[7] + z*s[7]
		c[8] = c[8] + w*p[8] + x*q[8] + y*r[8] + z*s[8]
		c[9] = c[9] + w*p[9] + x*q[9] + y*r[9] + z*s[9]
		c[10] = c[10] + w*p[10] + x*q[10] + y*r[10] + z*s[10]
		c[11] = c[11] + w*p[11] + x*q[11] + y*r[11] + z*s[11]
		c[12] = c[12] + w*p[12] + x*q[12] + y*r[12] + z*s[12]
		c[13] = c[13] + w*p[13] + x*q[13] + y*r[13] + z*s[13]
		c[14] = c[14] + w*p[14] + x*q[14] + y*r[14] + z*s[14]
		c[15] = c[15] + w*p[15] + x*q[15] + y*r[15] + z*s[15]
	}
}
