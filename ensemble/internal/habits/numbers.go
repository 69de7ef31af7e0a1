package habits

// Gonum has these functions, but a program that only plays must not depend on that large module.

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func scale(factor float64, values []float64) {
	for i := range values {
		values[i] *= factor
	}
}

// multiply multiplies each value by the factor in the same place.
func multiply(values, factors []float64) {
	for i, factor := range factors {
		values[i] *= factor
	}
}

// addScaled adds a multiple of each value to the total in the same place.
func addScaled(totals []float64, factor float64, values []float64) {
	for i, value := range values {
		totals[i] += factor * value
	}
}

func dot(a, b []float64) (total float64) {
	for i := range a {
		total += a[i] * b[i]
	}
	return total
}
