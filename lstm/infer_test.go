package lstm

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

func TestTheGuesserPlaysAsItsTrainingGraphDoes(t *testing.T) {
	c := newGuesserTask(smallList(t), neural.Shape{Hidden: DefaultHidden, Depth: 2}, 1)
	lesson, g := &c.halves[0], c.shards[0]
	lesson.boards = c.games.Deal(150)
	lesson.moves = make([]game.Letter, len(lesson.boards))
	lesson.prepare(g)
	require.NoError(t, g.run())

	guesser, err := neural.NewGuesser(&checkpoints.Checkpoint{Alphabet: game.English(), Weights: c.net.Tensors()})
	require.NoError(t, err)
	for i, example := range lesson.boards {
		var wrong []game.Letter
		for l := range (example.Guessed &^ game.SetOf(example.Secret)).Letters() {
			wrong = append(wrong, l)
		}
		board, err := game.NewBoard(game.English(), game.English().Spell(example.Pattern), game.English().Spell(wrong), 10)
		require.NoError(t, err)
		guess, err := guesser.Guess(board)
		require.NoError(t, err)
		assert.Equal(t, lesson.moves[i], guess.Letter)
	}
}

// untrainedSpellerTasks returns each direction's task.
func untrainedSpellerTasks(list *words.List) (tasks [2]*spellerTask) {
	for d, net := range neural.WireSpeller(list.Alphabet()) {
		tasks[d] = newSpellerTask(list, net, counts.NewIndex(list, net.Direction, ""), 1)
	}
	return tasks
}

func netsOf(tasks [2]*spellerTask) [2]neural.SpellerNet {
	return [2]neural.SpellerNet{tasks[0].net, tasks[1].net}
}

// trainedSpellerTasks returns each direction's task after a few updates.
func trainedSpellerTasks(t *testing.T, list *words.List) [2]*spellerTask {
	tasks := untrainedSpellerTasks(list)
	for _, c := range tasks {
		c.batchSize = min(c.batchSize, 8)
		for range 3 {
			require.NoError(t, learn([]*learner{c.learner}, warmUp*DefaultRate, 1))
		}
	}
	return tasks
}

// lengthChance returns the share of the speller's probability that goes to words of a length.
func lengthChance(list *words.List, length int) float64 {
	count := 0.5
	for i := range list.Len() {
		if len(list.Word(i)) == length {
			count++
		}
	}
	return count / (float64(list.Len()) + 0.5*game.MaxWordLength)
}

func TestTheSpellerScoresAsItsTrainingGraphDoes(t *testing.T) {
	list := smallList(t)
	tasks := trainedSpellerTasks(t, list)
	for d, c := range tasks {
		c.batchSize, c.updates = 1, 1
		c.prepare(c.shards[0])
		require.NoError(t, c.shards[0].run())
		loss := float64(c.shards[0].loss)

		var others []string
		for i := range list.Len() {
			if i != c.shuffled[0] {
				others = append(others, list.Alphabet().Spell(list.Word(i)))
			}
		}
		rest, err := words.New(list.Alphabet(), others)
		require.NoError(t, err)
		word := list.Word(c.shuffled[0])
		spelling := neural.AssembleSpeller(netsOf(tasks), rest, "").Score([][]game.Letter{word})[0]
		score := []float64{counts.Forward: spelling.Forward, counts.Backward: spelling.Backward}[d]
		assert.InDelta(t, math.Log(lengthChance(rest, len(word)))-loss, score, 1e-4)
	}
}

func TestSpellingsSumToOneAndShareWorkExactly(t *testing.T) {
	alphabet, err := game.NewAlphabet("abc")
	require.NoError(t, err)
	list, err := words.New(alphabet, []string{"abc", "abca", "abcb", "bab", "caab", "cabca", "ccab"})
	require.NoError(t, err)
	s := neural.AssembleSpeller(netsOf(trainedSpellerTasks(t, list)), list, "")

	all := [][]game.Letter{{0, 0}} // of another length
	for n := range 81 {
		if word := []game.Letter{game.Letter(n % 3), game.Letter(n / 3 % 3), game.Letter(n / 9 % 3), game.Letter(n / 27)}; !list.Contains(word) {
			all = append(all, word)
		}
	}
	total := 0.0
	for i, spelling := range s.Score(all) {
		require.Equal(t, s.Score(all[i : i+1])[0], spelling)
		if i > 0 {
			total += math.Exp(spelling.LogChance())
		}
	}
	assert.InEpsilon(t, lengthChance(list, 4), total, 1e-4)
}

func TestAMissingOrMisshapenTensorIsNamed(t *testing.T) {
	g := neural.WireGuesser(game.English(), neural.Shape{Hidden: DefaultHidden, Depth: 1})
	g.Randomise(random(1, 0, 0))
	c := &checkpoints.Checkpoint{Alphabet: game.English(), Weights: g.Net.Tensors()}
	_, err := neural.NewSpeller(c, smallList(t), "")
	require.ErrorContains(t, err, `no tensor "speller.forward.embedding.bias"`)
	c.Weights[0].Shape = []int{2, 64}
	_, err = neural.NewGuesser(c)
	assert.ErrorContains(t, err, `"guesser.embedding.bias" has shape [2 64], not [1 128]`)
}

func TestTheGuesserKnowsThatABlankHoldsSomeLetter(t *testing.T) {
	c := version1(t)
	for _, tensor := range c.Weights {
		if tensor.Name == "guesser.output.bias" {
			for i := range tensor.Data {
				tensor.Data[i] = -15 // the network now thinks that no letter fits
			}
		}
	}
	guess := guessWith(t, c, "app_e", "l")
	total := 0.0
	for _, letter := range guess.Letters {
		total += letter.Score
	}
	assert.InDelta(t, 1, total, 1e-9)
}
