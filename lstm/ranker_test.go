package lstm

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/words"
)

// untrainedRanker returns a ranker's task, with a speller that has learned nothing.
func untrainedRanker(list *words.List) *rankerTask {
	return newRankerTask(list, netsOf(untrainedSpellerTasks(list)), 1)
}

func TestEachWordIsPlayedOnceAPassAndHiddenFromTheCounts(t *testing.T) {
	list := smallList(t)
	c, played := untrainedRanker(list), map[string]int{}
	for ; c.updates < rankerFolds*c.foldUpdates; c.updates++ {
		c.deal()
		require.Equal(t, list.Len()-c.foldSize, c.fold.lexicon.List.Len())
		for _, half := range c.halves {
			for _, secret := range half.secrets {
				require.False(t, c.fold.lexicon.List.Contains(secret))
				played[string(secret)]++
			}
		}
	}
	assert.Len(t, played, list.Len())
}

func TestTheRankerJudgesAsItsTrainingGraphDoes(t *testing.T) {
	c := untrainedRanker(smallList(t))
	c.deal()
	lesson, g := &c.halves[0], c.shards[0]
	lesson.prepare(g)
	require.NoError(t, g.run())

	require.NotEmpty(t, lesson.questions)
	want := 0.0
	for _, q := range lesson.questions {
		chances := c.fold.ranker.LogFactors(q.input)
		kernel.Exp(chances)
		total := 0.0
		for i, candidate := range q.candidates {
			total += candidate.Weight * float64(chances[i])
		}
		want += math.Log(total / (q.candidates[q.secret].Weight * float64(chances[q.secret])))
	}
	assert.InDelta(t, want/rankerGames, float64(g.loss), 1e-4)
}

func TestTheRankerLearnsFromOneBatch(t *testing.T) {
	c := untrainedRanker(smallList(t))
	c.deal()
	for _, s := range c.shards {
		s.lesson.prepare(s)
		s.lesson = repeatedLesson{s.lesson}
	}
	require.NoError(t, learn([]*learner{c.learner}, DefaultRate, 1))
	before := c.loss()
	for range warmUp {
		require.NoError(t, learn([]*learner{c.learner}, DefaultRate, 1))
	}
	assert.Less(t, c.loss(), before*0.7)
}

// repeatedLesson keeps the batch that is prepared.
type repeatedLesson struct{ lesson }

func (repeatedLesson) prepare(*graph) {}

func TestTheRankerCopesWithTheSmallestLists(t *testing.T) {
	for _, entries := range [][]string{{"cat"}, {"a", "cat"}} {
		list, err := words.New(game.English(), entries)
		require.NoError(t, err)
		c := untrainedRanker(list)
		for c.due(0.1) {
			c.deal()
			require.NoError(t, learn([]*learner{c.learner}, DefaultRate, 1))
		}
		assert.Equal(t, len(entries) > 1, c.updates > 0)
	}
}
