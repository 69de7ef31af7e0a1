package lstm

import (
	"fmt"
	"hash"
	"hash/fnv"
	"io"
	"slices"

	"github.com/chewxy/hm"
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/hangman/hangman/internal/network/kernel"
)

// op is a Gorgonia operation that fills a value of its own, so a run allocates no tensors.
type op struct {
	name   string // unique in its graph: Gorgonia merges nodes whose hashes are equal
	inputs gorgonia.Nodes
	result gorgonia.Value
	do     func(inputs []gorgonia.Value)
}

func (o *op) Arity() int            { return len(o.inputs) }
func (o *op) ReturnsPtr() bool      { return false }
func (o *op) CallsExtern() bool     { return false }
func (o *op) OverwritesInput() int  { return -1 }
func (o *op) String() string        { return o.name }
func (o *op) WriteHash(h hash.Hash) { _, _ = io.WriteString(h, o.name) }

func (o *op) Hashcode() uint32 {
	h := fnv.New32a()
	o.WriteHash(h)
	return h.Sum32()
}

func (o *op) Type() hm.Type {
	var types []hm.Type
	for _, in := range o.inputs {
		types = append(types, in.Type())
	}
	return hm.NewFnType(append(types, gorgonia.TypeOf(o.result))...)
}

func (o *op) InferShape(...gorgonia.DimSizer) (tensor.Shape, error) {
	return o.result.Shape().Clone(), nil
}

func (o *op) Do(inputs ...gorgonia.Value) (gorgonia.Value, error) {
	o.do(inputs)
	return o.result, nil
}

// differentiableOp is an op that gorgonia.Grad can go through.
type differentiableOp struct {
	op
	gradients []gorgonia.Value // one for each input; nil where none is wanted
	// derive fills gradients. It is given the op's inputs, then its output and that output's gradient.
	derive func(values []gorgonia.Value)
}

func (o *differentiableOp) DiffWRT(int) []bool {
	wanted := make([]bool, len(o.gradients))
	for i, g := range o.gradients {
		wanted[i] = g != nil
	}
	return wanted
}

// SymDiff adds a backward node that computes all the gradients. A node has only one output, so it also adds a small
// node for each gradient, to pass it on. The backward node takes the op's output as an input, which also keeps a later
// in-place addition from overwriting that output.
func (o *differentiableOp) SymDiff(inputs gorgonia.Nodes, output, grad *gorgonia.Node) (gorgonia.Nodes, error) {
	all := slices.Concat(inputs, gorgonia.Nodes{output, grad})
	backward := apply(&op{o.name + " backward", all, gorgonia.NewF32(0), o.derive}, all...)
	nodes := make(gorgonia.Nodes, len(inputs))
	for i, gradient := range o.gradients {
		if gradient != nil {
			pick := &op{fmt.Sprintf("%s gradient %d", o.name, i), gorgonia.Nodes{backward}, gradient, func([]gorgonia.Value) {}}
			nodes[i] = apply(pick, backward)
		}
	}
	return nodes, nil
}

// apply adds an op to its inputs' graph. An op takes its type from those inputs, so only a bug can make this fail.
func apply(o gorgonia.Op, inputs ...*gorgonia.Node) *gorgonia.Node {
	return gorgonia.Must(gorgonia.ApplyOp(o, inputs...))
}

func asValue(m kernel.Matrix) gorgonia.Value {
	return tensor.New(tensor.WithShape(m.Rows, m.Cols), tensor.WithBacking(m.Data))
}

func asMatrix(v gorgonia.Value) kernel.Matrix {
	return kernel.Matrix{Data: v.(*tensor.Dense).Float32s(), Rows: v.Shape()[0], Cols: v.Shape()[1]}
}

func zerosLike(n *gorgonia.Node) gorgonia.Value {
	return asValue(kernel.NewMatrix(n.Shape()[0], n.Shape()[1]))
}
