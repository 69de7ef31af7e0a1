package odds

import (
	"math"

	"github.com/hangman/hangman/ensemble/internal/propose"
	"github.com/hangman/hangman/internal/spelling/counts"
	"github.com/hangman/hangman/words"
)

// Features are the network's inputs, each scaled to lie roughly between −1 and 1.
type Features [19]float64

// The network saw nothing beyond these, so larger inputs count as they do.
const (
	mostLives   = 16
	mostBlanks  = 30
	mostEntropy = 40
	mostLogit   = 7
)

// Features returns the situation as the network sees it.
func (s Situation) Features(outlook Outlook) Features {
	b := s.Belief
	lives := float64(min(b.Board.LivesLeft(), mostLives))
	blanks := float64(min(b.Blanks(), mostBlanks))
	entropy := min(b.Entropy, mostEntropy)
	value := 0.0
	if s.Move.Valued {
		value = logit(s.Move.Value)
	}
	return Features{
		lives/6 - 1,
		math.Log(lives) - 1,
		math.Sqrt(entropy)/2 - 1,
		min(entropy/blanks, 4) - 1,
		math.Log(blanks) - 1,
		lives / float64(len(b.Letters)),
		clamp(outlook.logit(b)) / 4,
		logit(b.Chance(s.Move.Letter)) / 4,
		value / 4,
		indicator(s.Move.Valued),
		indicator(s.Rescored),
		b.Listed,
		logit(b.Listed) / mostLogit,
		indicator(s.Kind == propose.Unlisted),
		indicator(s.Kind == propose.Listed),
		indicator(b.Usage),
		indicator(b.IsPhrase()),
		(s.List.logSize - 10) / 4,
		4 * (s.List.kinship - 0.5),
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

// ListTraits says how well a list foretells the words that it lacks. A belief cannot know that: the models
// of twenty words are as sure of themselves as those of a dictionary.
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
		largestSeen = 400_000 // by the network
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
