package lstm

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/network/kernel"
	"github.com/hangman/hangman/internal/network/neural"
	"github.com/hangman/hangman/internal/spelling/candidate"
)

// screenedWords is how many of a board's likeliest made-up words the ranker screens in training.
const screenedWords = 128

// rankerLesson is a batch of games. It takes one board from each game, and asks twice which candidate is the secret:
// among all the screened words, and then among the shortlist, with the speller's scores.
type rankerLesson struct {
	fold    *fold
	secrets [][]game.Letter
	rng     *rand.Rand

	questions []question
	boards    int     // how many questions have the speller's scores
	saved     float64 // the nats saved on those questions, compared with the Kneser-Ney models alone
}

// question is some candidates for a board, one of which is the secret.
type question struct {
	candidates []*candidate.Word
	input      kernel.Matrix // a row for each candidate
	secret     int
	spelled    bool
}

func (l *rankerLesson) prepare(g *graph) {
	l.questions = l.questions[:0]
	for _, secret := range l.secrets {
		if boards := l.fold.doubtfulBoards(secret); len(boards) > 0 {
			l.ask(boards[l.rng.IntN(len(boards))], secret)
		}
	}
	rows := 0
	for _, q := range l.questions {
		rows += q.input.Rows
	}
	g.batch.Flat(max(rows, 1)) // a graph needs a row, even if it teaches nothing
	free := g.input().Data
	for _, q := range l.questions {
		free = free[copy(free, q.input.Data):]
	}
}

// ask adds the questions about a board. A secret that is missing from the candidates is never added to them: it would
// stand out as the only word that the Kneser-Ney models had not proposed.
func (l *rankerLesson) ask(board candidate.Query, secret []game.Letter) {
	isSecret := func(c *candidate.Word) bool { return slices.Equal(c.Letters, secret) }
	board.Size = screenedWords
	candidates, _ := candidate.Unlisted(l.fold.lexicon, l.fold.spelling, board)
	screened := likeliestMadeUp(candidates)
	at := slices.IndexFunc(screened, isSecret)
	if at < 0 {
		return
	}
	input := l.fold.ranker.Encode(screened, nil)
	l.questions = append(l.questions, question{screened, input, at, false})

	var shortlist []*candidate.Word
	for _, i := range neural.Shortlist(screened, l.fold.ranker.LogFactors(input), neural.MarginInTraining) {
		shortlist = append(shortlist, screened[i])
	}
	if at := slices.IndexFunc(shortlist, isSecret); at >= 0 {
		scores := l.fold.speller.ScoreCandidates(shortlist)
		l.questions = append(l.questions, question{shortlist, l.fold.ranker.Encode(shortlist, scores), at, true})
	}
}

// likeliestMadeUp returns up to screenedWords of the made-up candidates, likeliest first.
func likeliestMadeUp(candidates candidate.Set) []*candidate.Word {
	var madeUp []*candidate.Word
	for i := range candidates {
		if c := &candidates[i]; !c.Listed && c.Chance > 0 {
			madeUp = append(madeUp, c)
		}
	}
	slices.SortStableFunc(madeUp, func(a, b *candidate.Word) int { return cmp.Compare(b.Chance, a.Chance) })
	return madeUp[:min(len(madeUp), screenedWords)]
}

// loss returns the cross-entropy of the secret among each question's candidates, in nats per game.
//
// A candidate's logit starts from its Weight, not its Chance. Weight is Chance divided by the probability of being
// sampled, and the softmax has to correct for that sampling.
func (l *rankerLesson) loss(out, dOut kernel.Matrix) float64 {
	const scale = 1.0 / rankerGames
	l.boards, l.saved = 0, 0
	first, total := 0, 0.0
	for _, q := range l.questions {
		chances, weight := make([]float32, len(q.candidates)), 0.0
		for i, c := range q.candidates {
			chances[i] = float32(math.Log(c.Weight)) + neural.LogFactor(q.input.Row(i), out.Row(first+i))
			weight += c.Weight
		}
		kernel.Softmax(chances)
		cost := -math.Log(float64(chances[q.secret]))
		total += cost
		if q.spelled {
			l.boards++
			l.saved += math.Log(weight/q.candidates[q.secret].Weight) - cost
		}
		chances[q.secret]--
		for i, slope := range chances {
			dOut.Row(first + i)[0] = scale * slope
		}
		first += len(chances)
	}
	return total * scale
}
