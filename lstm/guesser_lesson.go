package lstm

import (
	"math"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/lexicon"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/simgames"
)

// placeWeight is the weight of placeLoss, a mean over the blanks, against 1 for presenceLoss. Which letter fills each
// blank is the richer signal, but play uses only which letters are present.
const placeWeight = 6

// guesserLesson is a batch of boards. Scoring it also picks the network's move on each, so playing
// the training games takes no extra pass.
type guesserLesson struct {
	guesser *neural.Guesser
	listed  *lexicon.Lexicon
	batch   *neural.Layout
	boards  []simgames.Example
	moves   []game.Letter // one for each board
	labels  labels        // of the board being scored
}

func (l *guesserLesson) prepare(g *graph) {
	l.batch = &g.batch
	l.batch.Arrange(len(l.boards), func(word int) int { return len(l.boards[word].Pattern) })
	x := g.input()
	for word, board := range l.boards {
		l.guesser.Encode(x, l.batch, word, board.Pattern, board.Guessed)
	}
}

// loss returns the mean loss per board, in nats.
func (l *guesserLesson) loss(out, dOut kernel.Matrix) float64 {
	scale, total := 1/float64(len(l.boards)), 0.0
	for word := range l.boards {
		l.labels.count(l.listed, l.boards[word])
		total += l.placeLoss(out, dOut, word, scale) + l.presenceLoss(out, dOut, word, scale)
	}
	return total * scale
}

// placeLoss returns the cross-entropy of the letter in each blank, among the letters not yet guessed: its mean over the
// blanks, times placeWeight.
func (l *guesserLesson) placeLoss(out, dOut kernel.Matrix, word int, scale float64) float64 {
	board, blanks := l.boards[word], 0
	for _, shown := range board.Pattern {
		if shown == game.Blank {
			blanks++
		}
	}
	open, weight, loss := l.guesser.Alphabet.All()&^board.Guessed, placeWeight/float64(blanks), 0.0
	for i, shown := range board.Pattern {
		if shown != game.Blank {
			continue
		}
		r := l.batch.Row(word, i)
		p := out.Row(r)[:out.Cols/2]
		neural.SoftmaxAmong(p, open)
		for letter, share := range l.labels.at[i][:len(p)] {
			if share > 0 {
				loss -= float64(share) * math.Log(float64(p[letter]))
				p[letter] -= share
			}
		}
		kernel.AddScaled(dOut.Row(r)[:len(p)], float32(weight*scale), p)
	}
	return loss * weight
}

// presenceLoss returns the cross-entropy of whether each unguessed letter is in the word. It also records the likeliest
// letter as the board's move.
func (l *guesserLesson) presenceLoss(out, dOut kernel.Matrix, word int, scale float64) float64 {
	board := l.boards[word]
	sum := neural.Odds(out, l.batch, word, board.Pattern)
	var slope neural.LetterOdds // the loss's derivative with respect to each letter's odds
	best, loss := float32(-1), 0.0
	for letter := range (l.guesser.Alphabet.All() &^ board.Guessed).Letters() {
		odds, present := float64(sum[letter]), float64(l.labels.present[letter])
		loss += math.Log1p(odds)
		slope[letter] = float32(scale / (1 + odds))
		if present > 0 {
			loss -= present * math.Log(odds)
			slope[letter] -= float32(scale * present / odds)
		}
		if sum[letter] > best {
			best, l.moves[word] = sum[letter], letter
		}
	}
	for i, shown := range board.Pattern {
		if shown == game.Blank {
			r := l.batch.Row(word, i)
			d := dOut.Row(r)[out.Cols/2:]
			for letter, share := range out.Row(r)[out.Cols/2:] {
				d[letter] = slope[letter] * share
			}
		}
	}
	return loss
}
