package checkpoints

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
)

// fixturePath holds sample() in format version 1. It is never regenerated: people have such files.
const fixturePath = "testdata/version1.safetensors"

func sample(t testing.TB) *Checkpoint {
	alphabet, err := game.NewAlphabet("abñя")
	require.NoError(t, err)
	return &Checkpoint{
		Alphabet: alphabet,
		ListHash: "0123456789abcdef",
		Weights: []Tensor{
			{"out.weight", []int{2, 3}, []float32{1, -2, 0.5, 0, math.MaxFloat32, math.SmallestNonzeroFloat32}},
			{"in.bias", []int{2}, []float32{0.25, -0.75}},
			{"scale", []int{}, []float32{3}},
		},
		Run: &Run{
			Seed: math.MaxUint64, Step: 7, Steps: 100, Duration: 10 * time.Minute, Elapsed: 1500 * time.Millisecond,
			Optimiser: []Tensor{{"in.bias", []int{2}, []float32{0.125, 4}}},
			Games:     []byte{0, 1, 255},
		},
	}
}

func encode(t testing.TB, c *Checkpoint) []byte {
	var file bytes.Buffer
	require.NoError(t, c.write(&file))
	return file.Bytes()
}

func TestUnfinishedSaysHowFarARunGot(t *testing.T) {
	for want, run := range map[string]*Run{
		"stopped at step 7 of 100 (7%)":                 {Step: 7, Steps: 100},
		"stopped at step 9, after 1m30s of 10m0s (15%)": {Step: 9, Elapsed: 90 * time.Second, Duration: 10 * time.Minute},
	} {
		assert.Equal(t, want, (&Checkpoint{Run: run}).Unfinished())
	}
	for _, run := range []*Run{nil, {Step: 5, Steps: 5}, {Step: 5, Elapsed: time.Minute, Duration: time.Minute}} {
		assert.Empty(t, (&Checkpoint{Run: run}).Unfinished())
	}
}

func TestSaveThenLoad(t *testing.T) {
	for name, change := range map[string]func(*Checkpoint){
		"resumable":     func(*Checkpoint) {},
		"weights only":  func(c *Checkpoint) { c.Run = nil },
		"run at step 0": func(c *Checkpoint) { c.Run = &Run{} },
		"no tensors":    func(c *Checkpoint) { c.Weights, c.Run = nil, nil },
		"odd names":     func(c *Checkpoint) { c.Weights[0].Name, c.Weights[1].Name = "\"<é>\n", blankChecksum },
		"several chunks": func(c *Checkpoint) {
			data := make([]float32, 2*chunkFloats+1)
			for i := range data {
				data[i] = float32(i)
			}
			c.Weights[1] = Tensor{"big", []int{len(data)}, data}
		},
	} {
		t.Run(name, func(t *testing.T) {
			want, path := sample(t), filepath.Join(t.TempDir(), "net.safetensors")
			change(want)
			require.NoError(t, want.Save(path))
			got, err := Load(path)
			require.NoError(t, err)
			assert.Equal(t, want, got)
		})
	}
}

func TestVersion1StillOpens(t *testing.T) {
	got, err := Load(fixturePath)
	require.NoError(t, err)
	assert.Equal(t, sample(t), got)
}

func TestFailedSaveKeepsTheLastGoodFile(t *testing.T) {
	for message, spoil := range map[string]func(*Checkpoint){
		`"in.bias" holds NaN at index 1`:             func(c *Checkpoint) { c.Weights[1].Data[1] = float32(math.NaN()) },
		`"run.optimiser.in.bias" holds -Inf`:         func(c *Checkpoint) { c.Run.Optimiser[0].Data[0] = float32(math.Inf(-1)) },
		`shape [3] of tensor "in.bias" does not fit`: func(c *Checkpoint) { c.Weights[1].Shape = []int{3} },
		"shape [-1 -2]":                              func(c *Checkpoint) { c.Weights[1].Shape = []int{-1, -2} },
		`two tensors are named "scale"`:              func(c *Checkpoint) { c.Weights[0].Name = "scale" },
		`"run.games" is reserved`:                    func(c *Checkpoint) { c.Weights[0].Name = gamesName },
		`"__metadata__" is reserved`:                 func(c *Checkpoint) { c.Weights[0].Name = metadataKey },
		"not a usable tensor name":                   func(c *Checkpoint) { c.Weights[0].Name = "" },
		"no alphabet":                                func(c *Checkpoint) { c.Alphabet = game.Alphabet{} },
		"negative step":                              func(c *Checkpoint) { c.Run.Step = -1 },
		"its header claims to be":                    func(c *Checkpoint) { c.ListHash = string(make([]byte, maxHeaderBytes)) },
	} {
		t.Run(message, func(t *testing.T) {
			dir := t.TempDir()
			c, path := sample(t), filepath.Join(dir, "net.safetensors")
			require.NoError(t, c.Save(path))
			spoil(c)
			assert.ErrorContains(t, c.Save(path), message)

			kept, err := Load(path)
			require.NoError(t, err)
			assert.Equal(t, sample(t), kept)
			files, err := os.ReadDir(dir)
			require.NoError(t, err)
			assert.Len(t, files, 1)
		})
	}
}

func TestPathErrorsNameTheFile(t *testing.T) {
	dir := t.TempDir()
	missing := filepath.Join(dir, "missing", "net.safetensors")
	_, err := Load(missing)
	assert.ErrorIs(t, err, os.ErrNotExist)
	assert.ErrorContains(t, err, missing)
	_, err = Load(dir)
	assert.EqualError(t, err, "checkpoint "+dir+": it is a folder, not a file")

}

func BenchmarkLoad7MB(b *testing.B) {
	const floats = 7_000_000 / floatBytes
	c, path := sample(b), filepath.Join(b.TempDir(), "net.safetensors")
	c.Weights[0] = Tensor{"big", []int{floats}, make([]float32, floats)}
	require.NoError(b, c.Save(path))
	b.ReportAllocs()
	for b.Loop() {
		_, err := Load(path)
		require.NoError(b, err)
	}
}

// The fixtures are never regenerated.
func TestVersions2And3StillOpenAndTheLatestIsWrittenByteForByte(t *testing.T) {
	want := sample(t)
	want.Weights = append(want.Weights, Tensor{"ranker.output.bias", []int{1, 2}, []float32{0.5, -1}})
	want.Run.Rate, want.Run.Only = 0.002, "ranker"
	got, err := Load("testdata/version2.safetensors")
	require.NoError(t, err)
	assert.Equal(t, want, got)

	want.Weights = append(want.Weights, Tensor{"guesser.hidden2.bias", []int{1, 1}, []float32{2}})
	file, err := os.ReadFile("testdata/version3.safetensors")
	require.NoError(t, err)
	got, err = Decode(file)
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.Equal(t, file, encode(t, want))
}

func TestHalvedWeightsAreRoundedToSixteenBits(t *testing.T) {
	c, path := sample(t), filepath.Join(t.TempDir(), "halved.safetensors")
	c.Run, c.Weights = nil, []Tensor{{"w", []int{3}, []float32{1.5, -0.1, 1e-9}}}
	require.NoError(t, c.SaveFloat16(path))
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	fixture, err := os.ReadFile("testdata/version4.safetensors")
	require.NoError(t, err)
	assert.Equal(t, fixture, saved)
	got, err := Decode(fixture)
	require.NoError(t, err)
	assert.Equal(t, []float32{1.5, -0.099975586, 0}, got.Weights[0].Data)

	c.Weights[0].Data[0] = 1e6
	assert.ErrorContains(t, c.SaveFloat16(path), "too large for 16 bits")
}
