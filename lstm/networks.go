package lstm

import (
	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/words"
)

// Guesser is the network that reads a board and gives each letter's chance of being in the secret.
// It is a [game.Strategy], and safe for concurrent use.
type Guesser struct{ guesser *neural.Guesser }

// NewGuesser takes the guesser from a checkpoint.
func NewGuesser(c *checkpoints.Checkpoint) (*Guesser, error) {
	guesser, err := neural.NewGuesser(c)
	if err != nil {
		return nil, err
	}
	return &Guesser{guesser}, nil
}

// Guess plays the likeliest letter. The words of a phrase are read as one batch, and taken as independent.
func (g *Guesser) Guess(board game.Board) (game.Guess, error) { return g.guesser.Guess(board) }

// Speller scores whole words that are not in a list. It is two networks, one for each reading
// direction, that weigh the list's counts letter by letter. It is safe for concurrent use.
type Speller struct{ speller *neural.Speller }

// NewSpeller takes the speller from a checkpoint, and gives it the counts of a list in the same
// alphabet. That need not be the list it was trained on. Unless cacheDir is empty, the compiled
// counts are kept there for next time.
func NewSpeller(c *checkpoints.Checkpoint, list *words.List, cacheDir string) (*Speller, error) {
	speller, err := neural.NewSpeller(c, list, cacheDir)
	if err != nil {
		return nil, err
	}
	speller.Prepare()
	return &Speller{speller}, nil
}

// Score returns the spelling of each word. Every word has from 1 to [game.MaxWordLength] letters.
// Words of one length share the work on what they start or end with, but no score depends on the others.
func (s *Speller) Score(candidates [][]game.Letter) []Spelling {
	spellings := make([]Spelling, len(candidates))
	for i, spelling := range s.speller.Score(candidates) {
		spellings[i] = Spelling(spelling)
	}
	return spellings
}

// Spelling is a word's log-probability among the unlisted words, that of its length included,
// as read in each direction.
type Spelling struct{ Forward, Backward float64 }

// LogChance returns the log of the mean of both directions' probabilities. Like each of them, that
// mean sums to one over the unlisted words.
func (s Spelling) LogChance() float64 { return neural.Spelling(s).LogChance() }
