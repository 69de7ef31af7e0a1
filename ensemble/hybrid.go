package ensemble

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/lstm"
	"github.com/hangman/hangman/ngram"
)

// rememberedWords bounds the memory of the speller's scores. After a miss most candidates come up again.
const rememberedWords = 1 << 15

// newHybrid returns the ngram player with the speller added to its evidence.
func newHybrid(p *parts) (game.Strategy, error) {
	speller, err := p.speller()
	if err != nil {
		return nil, err
	}
	scores, err := lru.New[string, float64](rememberedWords)
	if err != nil {
		return nil, err
	}
	player := newWordPlayer(p)
	player.reviser.trust, player.reviser.speller = hybridTrust, &spellerMemory{speller, scores}
	return player, nil
}

// spellerMemory is the speller, with its latest scores.
type spellerMemory struct {
	speller *lstm.Speller
	scores  *lru.Cache[string, float64]
}

// score returns each candidate's log-probability under the speller: the mean over both directions.
func (m *spellerMemory) score(candidates []*ngram.Candidate) []float64 {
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
