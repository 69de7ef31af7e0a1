package lstm

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
)

// version1 returns a run saved in format version 1. Real networks take megabytes, so the fixture
// lists only the tensors, and their values are drawn from their names. Never change it or the
// figures below: released checkpoints must go on meaning the same.
func version1(t *testing.T) *checkpoints.Checkpoint {
	list := smallList(t)
	// Each of the 32,768 games in play is a word's number in 4 bytes and its guessed letters in 8.
	oneGame := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint32(nil, 5), 1<<4)
	c := &checkpoints.Checkpoint{
		Alphabet: list.Alphabet(), ListHash: list.Hash(),
		Run: &checkpoints.Run{Seed: 3, Step: 1, Steps: 2, Games: bytes.Repeat(oneGame, 1<<15)},
	}
	fixture, err := os.ReadFile("testdata/version1_tensors.txt")
	require.NoError(t, err)
	for lines := bufio.NewScanner(bytes.NewReader(fixture)); lines.Scan(); {
		var name string
		var rows, cols int
		_, err := fmt.Sscan(lines.Text(), &name, &rows, &cols)
		require.NoError(t, err)
		tensor := checkpoints.Tensor{Name: name, Shape: []int{rows, cols}, Data: make([]float32, rows*cols)}
		if tensor.Name, _ = strings.CutPrefix(name, "run.optimiser."); tensor.Name != name {
			c.Run.Optimiser = append(c.Run.Optimiser, tensor)
			continue
		}
		source := rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(name))), 1)
		for i := range tensor.Data {
			tensor.Data[i] = float32(float64(int8(source.Uint64())) / 64 / math.Sqrt(float64(rows+8)))
		}
		c.Weights = append(c.Weights, tensor)
	}
	return c
}

func TestVersion1WeightsKeepTheirMeaning(t *testing.T) {
	c := version1(t)
	guesser, err := NewGuesser(c)
	require.NoError(t, err)
	board, err := game.NewBoard(c.Alphabet, "_la__e_", "xz", game.DefaultLives)
	require.NoError(t, err)
	guess, err := guesser.Guess(board)
	require.NoError(t, err)
	assert.Equal(t, "p", string(c.Alphabet.Rune(guess.Letter)))
	assert.InDelta(t, 0.89940, guess.Letters[0].Score, 1e-4)
	assert.InDelta(t, 0.64495, guess.Letters[20].Score, 1e-4)

	speller, err := NewSpeller(c, smallList(t), "")
	require.NoError(t, err)
	var word []game.Letter
	for _, r := range "overplackings" {
		l, _ := c.Alphabet.Letter(r)
		word = append(word, l)
	}
	spelling := speller.Score([][]game.Letter{word})[0]
	assert.InDelta(t, -20.1849, spelling.Forward, 1e-3)
	assert.InDelta(t, -16.5172, spelling.Backward, 1e-3)
}

func TestAVersion1RunResumes(t *testing.T) {
	out := filepath.Join(t.TempDir(), "net.safetensors")
	require.NoError(t, version1(t).Save(out))
	train(t, TrainOptions{List: smallList(t), Out: out, Resume: true}, 0)
	resumed, err := checkpoints.Load(out)
	require.NoError(t, err)
	assert.Equal(t, 2, resumed.Run.Step)
}
