package kernel

// Matrix is a row-major view of float32 values.
type Matrix struct {
	Data       []float32
	Rows, Cols int
}

// NewMatrix returns a matrix of zeros.
func NewMatrix(rows, cols int) Matrix { return Matrix{make([]float32, rows*cols), rows, cols} }

// Row returns row i.
func (m Matrix) Row(i int) []float32 { return m.Data[i*m.Cols : (i+1)*m.Cols] }

// Slice returns a view of n rows, from the given one on.
func (m Matrix) Slice(from, n int) Matrix {
	return Matrix{m.Data[from*m.Cols : (from+n)*m.Cols], n, m.Cols}
}

// Resize reshapes m, reusing its memory when there is enough. The values are then arbitrary.
func (m *Matrix) Resize(rows, cols int) {
	if cap(m.Data) < rows*cols {
		m.Data = make([]float32, rows*cols, rows*cols*5/4)
	}
	*m = Matrix{m.Data[:rows*cols], rows, cols}
}

// Reset reshapes m as [Matrix.Resize] does, and sets it to zeros.
func (m *Matrix) Reset(rows, cols int) {
	m.Resize(rows, cols)
	clear(m.Data)
}
