package odds

import (
	"math"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

// Features are the network's inputs, each scaled to lie roughly between −1 and 1.
type Features [25]float64

// The network was fitted on no values beyond these limits, so larger inputs are clamped to them.
const (
	mostLives   = 16
	mostBlanks  = 30
	mostLetters = 20
	mostEntropy = 40
	mostLogit   = 7
)

// Features returns the situation as the network sees it. No feature says which language is played.
func (s Situation) Features() Features {
	b := s.Belief
	lives := min(b.Board.LivesLeft(), mostLives)
	blanks := float64(min(b.Blanks(), mostBlanks))
	entropy := min(b.Entropy, mostEntropy)
	value := 0.0
	if s.Move.Valued {
		value = logit(s.Move.Value)
	}
	var toFind, variance, nextHit float64 // the letters still hidden, and the mean chance of the next few guesses
	for rank, letter := range b.Letters {
		toFind += letter.Score
		variance += letter.Score * (1 - letter.Score)
		if rank <= lives {
			nextHit += letter.Score / float64(lives+1)
		}
	}
	return Features{
		// The board.
		float64(lives)/6 - 1,
		math.Log(float64(lives)) - 1,
		float64(lives) / float64(len(b.Letters)),
		math.Log(blanks) - 1,
		float64(min(b.LongestWord(), mostLetters))/5 - 1.5,
		indicator(b.IsPhrase()),
		// How much of the secret is still unknown.
		math.Sqrt(entropy)/2 - 1,
		min(entropy/blanks, 4) - 1,
		min(entropy/toFind, 4) - 1,
		math.Log(toFind) - 1,
		math.Sqrt(variance) - 1,
		logit(b.TopChance()) / 4,
		clamp(Shipped().Outlook.logit(b)) / 4,
		// The next guesses.
		logit(b.Chance(s.Move.Letter)) / 4,
		logit(nextHit) / 2,
		value / 4,
		indicator(s.Move.Valued),
		// How far the belief can be trusted.
		indicator(s.Rescored),
		b.Listed,
		logit(b.Listed) / mostLogit,
		indicator(b.Prior.Kind == prior.Unlisted),
		min(b.Surprise(), 5) - 2,
		(s.List.logSize - 10) / 4,
		4 * (s.List.kinship - 0.5),
		indicator(s.ByNetworks),
	}
}

func clamp(logit float64) float64 { return min(max(logit, -mostLogit), mostLogit) }

func logit(chance float64) float64 { return clamp(math.Log(chance / max(1-chance, 0))) }

func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// ListTraits says how well a list predicts the words that it lacks. A belief cannot show that, since models built from
// twenty words are as confident as models built from a dictionary.
type ListTraits struct {
	logSize float64
	// kinship is the share of listed words that have a close relative beside them in the sorted list.
	// Where it is high, analogy names an unlisted word long before its letters do.
	kinship float64
}

// TraitsOf measures a list, on a sample of its words.
func TraitsOf(list *words.List) ListTraits {
	const (
		sampled     = 4000
		largestSeen = 400_000 // the longest list that the network was fitted on
		// Close relatives share a stem, and then differ in a short ending.
		minStem, maxEnding = 4, 3
	)
	related, compared := 0.0, 0.0
	for i := 1; i < list.Len(); i += 1 + list.Len()/sampled {
		word := list.Word(i)
		stem := counts.Shared(word, list.Word(i-1))
		related += indicator(stem >= minStem && len(word)-stem <= maxEnding)
		compared++
	}
	return ListTraits{math.Log(float64(min(list.Len(), largestSeen))), related / max(compared, 1)}
}
