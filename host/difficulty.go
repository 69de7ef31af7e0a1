package host

// Difficulty is how many misses a secret costs the solver.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Normal Difficulty = "normal"
	Hard   Difficulty = "hard"
)

// Difficulties returns their names, easiest first.
func Difficulties() []string { return []string{string(Easy), string(Normal), string(Hard)} }

// The most misses that an easy and a normal secret cost. A hard one costs more.
const (
	easyMisses   = 1
	normalMisses = 3
)

// distance is by how many misses a secret's cost lies outside the difficulty's range.
func (d Difficulty) distance(misses int) int {
	switch d {
	case Easy:
		return max(0, misses-easyMisses)
	case Hard:
		return max(0, normalMisses+1-misses)
	case Normal:
		return max(0, easyMisses+1-misses, misses-normalMisses)
	}
	return 0
}
