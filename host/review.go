package host

import (
	"context"
	"fmt"

	"github.com/hangman/hangman/game"
)

// Review compares a person's game with the solver's play.
type Review struct {
	Turns []Turn `json:"turns"`
	// Yours is how the person fared, and Solver how the solver fares alone on the same secret.
	Yours  Result `json:"yours"`
	Solver Result `json:"solver"`
	// Rivals is set if the person lost, and the solver scores whole words.
	Rivals *Rivals `json:"rivals,omitempty"`
}

// Turn is one guess of the person, and the move that the solver would have made in their place.
type Turn struct {
	Pattern string `json:"pattern"` // before the move
	Yours   Choice `json:"yours"`
	Solver  Choice `json:"solver"`
	// Verdict judges the person's move. It is "" if the solver gives no probabilities.
	Verdict Verdict `json:"verdict,omitempty"`
}

// Choice is a letter or a whole word, as the solver judged it and as it turned out.
type Choice struct {
	Guess string `json:"guess"`
	Hit   bool   `json:"hit"`
	// Chance is the solver's probability of a hit. It is nil if the solver gives no probabilities, and for a word that
	// is not among its likeliest candidates.
	Chance *float64 `json:"chance,omitempty"`
}

// Verdict judges a move by what was known when it was made, and only then by how it turned out.
type Verdict string

// The verdicts.
const (
	Best    Verdict = "best"    // the solver's move, or one as likely, and a hit
	Good    Verdict = "good"    // nearly as likely, and a hit
	Unlucky Verdict = "unlucky" // best or good, and a miss
	Lucky   Verdict = "lucky"   // far less likely, and a hit
	Poor    Verdict = "poor"    // far less likely, and a miss
)

// goodShare is the least chance of a hit that a good move has, as a share of the chance of the solver's move.
const goodShare = 0.7

func verdictOn(yours, solver Choice) Verdict {
	if solver.Chance == nil {
		return ""
	}
	chance := 0.0
	if yours.Chance != nil {
		chance = *yours.Chance
	}
	switch sound := chance >= goodShare**solver.Chance; {
	case sound && !yours.Hit:
		return Unlucky
	case chance >= *solver.Chance-0.01:
		return Best
	case sound:
		return Good
	case yours.Hit:
		return Lucky
	}
	return Poor
}

// Review judges the guesses so far. It asks the solver for its move on each board that the players guessed on, and
// then has it play the same secret alone. The solver learns a clue after as many moves as the players did.
func (g *Game) Review(ctx context.Context, solver Solver) (review Review, err error) {
	review = Review{Turns: []Turn{}, Yours: g.Result()}
	replay := g.restarted()
	for _, move := range g.moves {
		if move.Outcome != Revealed {
			turn, err := replay.judge(ctx, solver, move.Played)
			if err != nil {
				return Review{}, err
			}
			review.Turns = append(review.Turns, turn)
		}
		replay.repeat(move)
	}
	alone := g.restarted()
	if err := alone.playOut(ctx, solver); err != nil {
		return Review{}, err
	}
	review.Solver = alone.Result()
	if g.Board().LivesLeft() == 0 {
		review.Rivals, err = RivalsOf(ctx, g.informed(solver), g.Board(), g.Secret())
	}
	return review, err
}

// judge compares a guess with the solver's guess, without changing the game.
func (g *Game) judge(ctx context.Context, solver Solver, played string) (Turn, error) {
	board := g.Board()
	guess, err := g.Hint(ctx, solver)
	if err != nil {
		return Turn{}, err
	}
	choice := func(played string) Choice {
		trial := *g
		outcome := trial.repeat(Move{Played: played}).Outcome
		return Choice{played, outcome == Hit || outcome == RightWord, chanceOf(played, guess, board)}
	}
	yours, its := choice(played), choice(string(board.Alphabet().Rune(guess.Letter)))
	return Turn{board.Pattern(), yours, its, verdictOn(yours, its)}, nil
}

func chanceOf(played string, guess game.Guess, board game.Board) *float64 {
	for _, ranked := range guess.Letters {
		if guess.Chances && string(board.Alphabet().Rune(ranked.Letter)) == played {
			return &ranked.Score
		}
	}
	spelled, _ := board.InShape(played)
	for _, candidate := range guess.Words {
		if candidate.Text == spelled {
			return &candidate.Chance
		}
	}
	return nil
}

// playOut lets the solver finish the game, letter by letter.
func (g *Game) playOut(ctx context.Context, solver Solver) error {
	for !g.Over() {
		guess, err := g.Hint(ctx, solver)
		if err != nil {
			return err
		}
		if move := g.Play(string(g.Board().Alphabet().Rune(guess.Letter))); !move.Outcome.Counts() {
			return fmt.Errorf("the solver's move is illegal: %s", move.Message)
		}
	}
	return nil
}
