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
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/relatives"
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
	addTensors(t, c, "testdata/version1_tensors.txt")
	return c
}

// version2 is version1 with the tensors that version 2 added.
func version2(t *testing.T) *checkpoints.Checkpoint {
	c := version1(t)
	c.Run.Rate = 0.001
	addTensors(t, c, "testdata/version2_tensors.txt")
	return c
}

// version3 is version2 with a guesser of two narrow blocks.
func version3(t *testing.T) *checkpoints.Checkpoint {
	c := version2(t)
	isGuesser := func(tensor checkpoints.Tensor) bool { return strings.HasPrefix(tensor.Name, "guesser.") }
	c.Weights, c.Run.Optimiser = slices.DeleteFunc(c.Weights, isGuesser), slices.DeleteFunc(c.Run.Optimiser, isGuesser)
	addTensors(t, c, "testdata/version3_tensors.txt")
	return c
}

func addTensors(t *testing.T, c *checkpoints.Checkpoint, path string) {
	fixture, err := os.ReadFile(path)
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
}

func letters(text string) (word []game.Letter) {
	for _, r := range text {
		word = append(word, game.Letter(r-'a'))
	}
	return word
}

// guessWith returns the move of a checkpoint's guesser on a board.
func guessWith(t *testing.T, c *checkpoints.Checkpoint, pattern, wrong string) game.Guess {
	guesser, err := neural.NewGuesser(c)
	require.NoError(t, err)
	board, err := game.NewBoard(c.Alphabet, pattern, wrong, game.DefaultLives)
	require.NoError(t, err)
	guess, err := guesser.Guess(board)
	require.NoError(t, err)
	return guess
}

func TestVersion1WeightsKeepTheirMeaning(t *testing.T) {
	c := version1(t)
	guess := guessWith(t, c, "_la__e_", "xz")
	assert.Equal(t, "p", string(c.Alphabet.Rune(guess.Letter)))
	assert.InDelta(t, 0.89940, guess.Letters[0].Score, 1e-4)
	assert.InDelta(t, 0.64495, guess.Letters[20].Score, 1e-4)

	speller, err := neural.NewSpeller(c, smallList(t), "")
	require.NoError(t, err)
	spelling := speller.Score([][]game.Letter{letters("overplackings")})[0]
	assert.InDelta(t, -20.1849, spelling.Forward, 1e-3)
	assert.InDelta(t, -16.5172, spelling.Backward, 1e-3)
}

func TestVersion2WeightsKeepTheirMeaning(t *testing.T) {
	train, _ := smallList(t).Split()
	ranker, err := neural.NewRanker(version2(t), relatives.New(train, ""))
	require.NoError(t, err)
	var candidates []*candidate.Word
	for _, text := range []string{"overplackings", "retrumpbar", "unmallod"} {
		candidates = append(candidates, &candidate.Word{Letters: letters(text), Score: -15})
	}
	spellings := slices.Repeat([]neural.Spelling{{Forward: -14, Backward: -17}}, len(candidates))
	assert.InDeltaSlice(t, []float32{1.18407, 0.83830, 0.70033}, ranker.LogFactors(ranker.Encode(candidates, nil)), 1e-4)
	assert.InDeltaSlice(t, []float32{1.02894, 0.68402, 0.50220}, ranker.LogFactors(ranker.Encode(candidates, spellings)), 1e-4)
}

func TestVersion3WeightsKeepTheirMeaning(t *testing.T) {
	guess := guessWith(t, version3(t), "_la__e_", "xz")
	assert.InDeltaSlice(t, []float64{0.90819, 0.62524}, []float64{guess.Letters[0].Score, guess.Letters[20].Score}, 1e-4)
}

func TestARunOfAnyVersionResumesAndIsSavedInTheLatest(t *testing.T) {
	for _, saved := range []*checkpoints.Checkpoint{version1(t), version2(t), version3(t)} {
		out := filepath.Join(t.TempDir(), "net.safetensors")
		require.NoError(t, saved.Save(out))
		file := train(t, TrainOptions{List: smallList(t), Out: out, Resume: true}, 0)
		assert.True(t, bytes.Contains(file, []byte(`"format_version":"3"`)))
		resumed := load(t, out)
		assert.Equal(t, 2, resumed.Run.Step)
		assert.Len(t, resumed.Weights, len(saved.Weights))
	}
}
