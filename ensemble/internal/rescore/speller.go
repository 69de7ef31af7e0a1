package rescore

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// rememberedWords bounds the memory of the speller's scores. After a miss most candidates come up again.
const rememberedWords = 1 << 15

// spellerMemory is the speller, with its latest scores.
type spellerMemory struct {
	speller *neural.Speller
	scores  *lru.Cache[string, float64]
}

func newSpellerMemory(speller *neural.Speller) *spellerMemory {
	scores, _ := lru.New[string, float64](rememberedWords) // it fails only for a size below 1
	return &spellerMemory{speller, scores}
}

// score returns each candidate's log-probability under the speller: the mean over both directions.
func (m *spellerMemory) score(candidates []*candidate.Word) []float64 {
	scores := make([]float64, len(candidates))
	var unknown [][]game.Letter
	var places []int
	for i, c := range candidates {
		var known bool
		if scores[i], known = m.scores.Get(string(c.Letters)); !known {
			unknown, places = append(unknown, c.Letters), append(places, i)
		}
	}
	for i, spelling := range m.speller.Score(unknown) {
		scores[places[i]] = (spelling.Forward + spelling.Backward) / 2
		m.scores.Add(string(unknown[i]), scores[places[i]])
	}
	return scores
}
