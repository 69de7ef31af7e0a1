package lstm

import (
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/internal/spelling/relatives"
	"github.com/hangman/hangman/internal/spelling/selfplay"
	"github.com/hangman/hangman/words"
)

const (
	// playSize is how many words are made up to choose a move. It can be small, because the games only have to reach
	// realistic boards.
	playSize = 16
	// The ranker learns from boards whose entropy, in nats, lies between minEntropy and maxEntropy. Below that range
	// there is little to tell apart; above it, the secret is seldom among the words that the ranker screens.
	minEntropy = 1.2
	maxEntropy = 6
)

// fold holds the words that are hidden from a list, and the models built from the rest of the list.
type fold struct {
	hidden   [][]game.Letter
	lexicon  *lexicon.Lexicon
	spelling *kneserney.Model
	speller  *neural.Speller
	ranker   *neural.Ranker
	openings sync.Map // from opening to game.Letter: games share their first boards, which take the longest
}

// opening identifies a board whose entropy is above maxEntropy.
type opening struct {
	pattern string
	guessed game.LetterSet
}

// newFold hides the list's words at the given indexes. It pairs the networks in training with counts of the other
// words.
func newFold(list *words.List, places []int, ranker *neural.Network, spellerNets [2]neural.SpellerNet) *fold {
	f, isHidden := &fold{}, map[string]bool{}
	for _, i := range places {
		f.hidden = append(f.hidden, list.Word(i))
		isHidden[list.Alphabet().Spell(list.Word(i))] = true
	}
	rest, _ := list.Partition(func(word string) bool { return isHidden[word] })
	f.lexicon, f.spelling = lexicon.New(rest), kneserney.New(rest, "")
	f.speller = neural.AssembleSpeller(spellerNets, rest, "")
	f.ranker = &neural.Ranker{Net: ranker, Index: relatives.New(rest, "")}
	return f
}

// doubtfulBoards plays the likeliest letters against a hidden word, and returns the boards that the ranker can learn from.
func (f *fold) doubtfulBoards(secret []game.Letter) (doubtful []candidate.Query) {
	selfplay.Word(secret, func(pattern game.Pattern, guessed game.LetterSet) game.Letter {
		key := opening{string(pattern), guessed}
		if move, known := f.openings.Load(key); known {
			return move.(game.Letter)
		}
		query := candidate.Query{Pattern: pattern, Guessed: guessed, Size: playSize}
		candidates, _ := candidate.Unlisted(f.lexicon, f.spelling, query)
		move := game.Rank(candidates.LetterChances(), f.lexicon.List.Alphabet().All()&^guessed)[0].Letter
		switch entropy := candidates.Entropy(); {
		case entropy > maxEntropy:
			f.openings.Store(key, move)
		case entropy > minEntropy:
			doubtful = append(doubtful, query)
		}
		return move
	})
	return doubtful
}
