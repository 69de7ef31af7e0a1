package lstm

import (
	"context"
	"sync"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
	"github.com/hangman/hangman/internal/spelling/kneserney"
	"github.com/hangman/hangman/internal/spelling/relatives"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

const (
	// playSize is how many words are made up for a move. The games only have to lead to likely boards.
	playSize = 16
	// The ranker learns from boards whose entropy, in nats, lies between these. Below, there is little to
	// tell apart; above, the secret is seldom among the words that it screens.
	minEntropy = 1.2
	maxEntropy = 6
)

// fold is some words of a list, and the models of all the others.
type fold struct {
	alphabet game.Alphabet
	hidden   [][]game.Letter
	lexicon  *lexicon.Lexicon
	spelling *kneserney.Model
	speller  *neural.Speller
	ranker   *neural.Ranker
	openings sync.Map // from opening to game.Guess: games share their first boards, which are the dearest
}

// opening is a board with more than maxEntropy.
type opening struct {
	pattern string
	guessed game.LetterSet
}

// newFold hides the words at the given places, and gives the networks in training the counts of the rest.
func newFold(list *words.List, places []int, ranker *neural.Network, spellers [2]*spellerTask) (*fold, error) {
	f, isHidden := &fold{alphabet: list.Alphabet()}, make([]bool, list.Len())
	for _, i := range places {
		f.hidden, isHidden[i] = append(f.hidden, list.Word(i)), true
	}
	entries := make([]string, 0, list.Len())
	for i := range list.Len() {
		if !isHidden[i] {
			entries = append(entries, f.alphabet.Spell(list.Word(i)))
		}
	}
	rest, err := words.New(f.alphabet, entries)
	if err != nil {
		return nil, err
	}
	f.lexicon, f.spelling = lexicon.New(rest), kneserney.New(rest, "")
	f.speller = assembleSpeller(spellers, rest, neural.NewIndexes(rest, ""))
	f.ranker = neural.AssembleRanker(ranker, relatives.New(rest, ""))
	return f, nil
}

// candidates returns the words that could be a hidden one.
func (f *fold) candidates(q candidate.Query) candidate.Set {
	found, _ := candidate.Unlisted(f.lexicon, f.spelling, q)
	return found
}

// doubtfulBoards plays a game against a hidden word, and returns the boards that the ranker can learn from.
func (f *fold) doubtfulBoards(secret []game.Letter) ([]candidate.Query, error) {
	player := &foldPlayer{fold: f}
	_, err := simgames.Play(context.Background(), player, f.alphabet, []string{f.alphabet.Spell(secret)}, simgames.Options{Threads: 1})
	return player.doubtful, err
}

// foldPlayer plays the likeliest letter in one game, and notes the doubtful boards.
type foldPlayer struct {
	*fold
	doubtful []candidate.Query
}

func (p *foldPlayer) Guess(board game.Board) (game.Guess, error) {
	key := opening{board.Pattern(), board.Guessed()}
	if guess, known := p.openings.Load(key); known {
		return guess.(game.Guess), nil
	}
	query := candidate.Query{Pattern: board.Words()[0], Guessed: board.Guessed(), Size: playSize}
	candidates := p.candidates(query)
	guess := game.Guess{Letter: game.Rank(candidates.LetterChances(), board.Open())[0].Letter}
	switch entropy := candidates.Entropy(); {
	case entropy > maxEntropy:
		p.openings.Store(key, guess)
	case entropy > minEntropy:
		p.doubtful = append(p.doubtful, query)
	}
	return guess, nil
}
