package main

import (
	"errors"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	textlanguage "golang.org/x/text/language"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/hangman/hangman/internal/meaning"
)

// rowPair holds the two rows of a model whose mean is a word's vector. The rows may be the same.
type rowPair [2]int

// sharesRows reports whether a model has few vectors, each of which serves many words. Averaging two rows would then
// make many more distinct vectors to store.
func (v *spacyVectors) sharesRows() bool { return len(v.rowOf) > 4*v.rows }

// rowsOf returns the rows of a word in lower case and with a capital. A text may have either form, so both count.
func (v *spacyVectors) rowsOf(written string) (pair rowPair, found bool) {
	var rows []int
	for _, form := range []string{written, strings.ToLower(written), cases.Title(textlanguage.Und).String(written)} {
		if row, known := v.row(form); known && !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	switch {
	case rows == nil:
		return pair, false
	case len(rows) == 1 || v.sharesRows():
		return rowPair{rows[0], rows[0]}, true
	}
	return rowPair{min(rows[0], rows[1]), max(rows[0], rows[1])}, true
}

// addVectors gives a vector to each single-word term that the model has.
func (v *spacyVectors) addVectors(d *meaning.Data) error {
	var numbers []float64 // [vector][width]
	places := map[rowPair]int{}
	for i := range d.Terms {
		term := &d.Terms[i]
		pair, found := v.rowsOf(term.Text)
		if !found || len(wordsOf(term.Text)) > 1 {
			continue
		}
		if _, known := places[pair]; !known {
			mean, err := v.unitMean(pair)
			if err != nil {
				return err
			}
			places[pair], numbers = len(places), append(numbers, mean...)
		}
		term.Vector = places[pair]
	}
	if len(places) == 0 {
		return errors.New("the model has a vector for none of the words")
	}
	reduced, err := reduce(mat.NewDense(len(places), v.width, numbers))
	for i := range len(places) {
		d.Vectors = append(d.Vectors, meaning.Quantise(reduced.RawRowView(i)))
	}
	return err
}

func (v *spacyVectors) unitMean(pair rowPair) ([]float64, error) {
	mean := make([]float64, v.width)
	for _, row := range pair {
		numbers, err := v.read(row)
		if err != nil {
			return nil, err
		}
		for i, x := range numbers {
			mean[i] += float64(x)
		}
	}
	floats.Scale(1/max(floats.Norm(mean, 2), math.SmallestNonzeroFloat32), mean)
	return mean, nil
}

// reduce centres vectors, and keeps their principal components. Each component is divided by the square root of its
// standard deviation, since the largest components say more about how common a word is than about what it means.
func reduce(vectors *mat.Dense) (*mat.Dense, error) {
	count, width := vectors.Dims()
	mean := make([]float64, width)
	for i := range count {
		floats.AddScaled(mean, 1/float64(count), vectors.RawRowView(i))
	}
	for i := range count {
		floats.Sub(vectors.RawRowView(i), mean)
	}
	var covariance mat.SymDense
	stat.CovarianceMatrix(&covariance, vectors, nil)
	var eigen mat.EigenSym
	if !eigen.Factorize(&covariance, true) {
		return vectors, errors.New("the vectors have no principal components")
	}
	var axes mat.Dense
	eigen.VectorsTo(&axes)
	variances, kept := eigen.Values(nil), min(width, meaning.Dimensions) // the largest come last
	projection := mat.NewDense(width, kept, nil)
	projection.Apply(func(row, column int, _ float64) float64 {
		axis := width - 1 - column
		return axes.At(row, axis) / math.Pow(variances[axis], 0.25)
	}, projection)
	var reduced mat.Dense
	reduced.Mul(vectors, projection)
	return &reduced, nil
}
