package lstm

import (
	"fmt"
	"math"

	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"

	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
)

// lesson is a source of batches for one graph.
type lesson interface {
	// prepare lays the next batch out in the graph and fills its input.
	prepare(*graph)
	// loss scores the network's output on that batch, and writes its gradient into dOut, which starts at
	// zero. Gorgonia's own SoftMax is not used: it overflows in float32.
	loss(out, dOut kernel.Matrix) float64
}

// graph is a network and its loss as a Gorgonia graph, with one fused op for each layer.
//
// Gorgonia's shapes are fixed, so every value has room for the largest batch, and the ops work on as
// many rows as the batch has. Several graphs may share a network and run at the same time.
type graph struct {
	lesson    lesson
	batch     neural.Layout
	x         kernel.Matrix
	machine   gorgonia.VM
	loss      gorgonia.F32   // of the last run
	gradients gorgonia.Nodes // in the order of neural.Network.Weights
}

func newGraph(net *neural.Network, maxRows int, lesson lesson) *graph {
	g := &graph{lesson: lesson, x: kernel.NewMatrix(maxRows, net.Layers[0].Width)}
	expressions := gorgonia.NewGraph()
	variable := func(name string, m kernel.Matrix) *gorgonia.Node {
		return gorgonia.NewMatrix(expressions, tensor.Float32,
			gorgonia.WithName(name), gorgonia.WithShape(m.Rows, m.Cols), gorgonia.WithValue(asValue(m)))
	}

	outputs := gorgonia.Nodes{variable("x", g.x)}
	var learned gorgonia.Nodes
	for _, l := range net.Layers[1:] {
		var inputs gorgonia.Nodes
		for _, from := range l.Inputs {
			inputs = append(inputs, outputs[from])
		}
		for _, w := range l.Weights {
			inputs = append(inputs, variable(w.Name, w.Matrix))
		}
		learned = append(learned, inputs[len(l.Inputs):]...)
		op := g.layerOp(fmt.Sprint("layer ", len(outputs)), l, inputs)
		outputs = append(outputs, apply(op, inputs...))
	}

	last := outputs[len(outputs)-1]
	gradients, err := gorgonia.Grad(apply(g.lossOp(last), last), learned...)
	if err != nil {
		panic(err) // every weight leads to the loss, so only a bug in the wiring gets here
	}
	g.gradients, g.machine = gradients, gorgonia.NewTapeMachine(expressions)
	return g
}

// used returns the rows of each value that the batch fills. A nil value gives an empty matrix.
func (g *graph) used(values ...gorgonia.Value) []kernel.Matrix {
	matrices := make([]kernel.Matrix, len(values))
	for i, v := range values {
		if v != nil {
			matrices[i] = asMatrix(v).Slice(0, g.batch.Rows())
		}
	}
	return matrices
}

// layerOp wraps a layer as an op. The op's inputs are the earlier layers that it reads, and then its weights.
func (g *graph) layerOp(name string, l neural.Layer, inputs gorgonia.Nodes) *differentiableOp {
	work, reads := neural.NewPass(l, &g.batch), len(l.Inputs)
	o := &differentiableOp{
		op:        op{name: name, inputs: inputs, result: asValue(kernel.NewMatrix(g.x.Rows, l.Width))},
		gradients: make([]gorgonia.Value, len(inputs)),
	}
	var dWeights []kernel.Matrix
	for i, in := range inputs {
		if i < reads && l.Inputs[i] == 0 {
			continue // the network's input is not learned
		}
		if o.gradients[i] = zerosLike(in); i >= reads {
			dWeights = append(dWeights, asMatrix(o.gradients[i]))
		}
	}
	o.do = func(values []gorgonia.Value) { work.Forward(g.used(values[:reads]...), g.used(o.result)[0]) }
	o.derive = func(values []gorgonia.Value) {
		out := g.used(values[len(inputs):]...)
		work.Backward(g.used(values[:reads]...), out[0], out[1], g.used(o.gradients[:reads]...), dWeights)
	}
	return o
}

// lossOp wraps the lesson's loss as an op, whose forward pass computes both the loss and its gradient.
func (g *graph) lossOp(out *gorgonia.Node) *differentiableOp {
	dOut := zerosLike(out)
	return &differentiableOp{
		op: op{"loss", gorgonia.Nodes{out}, &g.loss, func(values []gorgonia.Value) {
			m := g.used(values[0], dOut)
			clear(m[1].Data)
			g.loss = gorgonia.F32(g.lesson.loss(m[0], m[1]))
		}},
		gradients: []gorgonia.Value{dOut},
		derive:    func([]gorgonia.Value) {}, // the loss is the last node, so nothing scales its gradient
	}
}

// input returns a matrix of zeros with a row for each row of the batch, to be filled before run.
func (g *graph) input() kernel.Matrix {
	x := g.x.Slice(0, g.batch.Rows())
	clear(x.Data)
	return x
}

// run computes the loss and the gradients.
func (g *graph) run() error {
	g.machine.Reset()
	err := g.machine.RunAll()
	if loss := float64(g.loss); math.IsNaN(loss) || math.IsInf(loss, 0) {
		return fmt.Errorf("the loss became %v", loss)
	}
	return err
}

// gradient returns the last run's gradient of the i-th weight.
func (g *graph) gradient(i int) kernel.Matrix { return asMatrix(g.gradients[i].Value()) }
