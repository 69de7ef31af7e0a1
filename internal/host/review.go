package host

import (
	"context"

	"github.com/hangman/hangman/game"
)

// Review sets a person's game beside the solver's play.
type Review struct {
	Turns []Turn `json:"turns"`
	// Yours is how the person fared, and Solver how the solver fares alone on the same secret.
	Yours  Result `json:"yours"`
	Solver Result `json:"solver"`
}

// Turn is one move of the person, and the move that the solver would have made in their place.
type Turn struct {
	Pattern string `json:"pattern"` // before the move
	Yours   Choice `json:"yours"`
	Solver  Choice `json:"solver"`
}

// Choice is a letter or a whole word, as the solver judged it and as it turned out.
type Choice struct {
	Guess string `json:"guess"`
	Hit   bool   `json:"hit"`
	// Chance is the solver's probability of a hit. It is nil if the strategy gives no chances, and for a
	// word that is not among its best.
	Chance *float64 `json:"chance,omitempty"`
}

// Review judges the moves so far. It asks the solver about each of their boards, and has it play one game.
func (g *Game) Review(ctx context.Context, solver Solver) (Review, error) {
	review := Review{Turns: []Turn{}, Yours: g.Result()}
	replay := NewGame(&g.start)
	for _, move := range g.moves {
		board := replay.Board()
		guess, err := solver(ctx, board)
		if err != nil {
			return Review{}, err
		}
		turn := Turn{Pattern: board.Pattern()}
		if turn.Yours, err = replay.judge(move, guess); err != nil {
			return Review{}, err
		}
		if turn.Solver, err = replay.judge(letterOf(board, guess), guess); err != nil {
			return Review{}, err
		}
		review.Turns = append(review.Turns, turn)
		if _, err := replay.Play(move); err != nil {
			return Review{}, err
		}
	}

	alone := NewGame(&g.start)
	if err := alone.playOut(ctx, solver); err != nil {
		return Review{}, err
	}
	review.Solver = alone.Result()
	return review, nil
}

// judge finds how a move would turn out, without making it.
func (g *Game) judge(move string, guess game.Guess) (Choice, error) {
	hit, err := g.clone().Play(move)
	return Choice{Guess: move, Hit: hit, Chance: chanceOf(move, guess, g.Board().Alphabet())}, err
}

func chanceOf(move string, guess game.Guess, alphabet game.Alphabet) *float64 {
	for _, ranked := range guess.Letters {
		if guess.Chances && string(alphabet.Rune(ranked.Letter)) == move {
			return &ranked.Score
		}
	}
	for _, candidate := range guess.Words {
		if candidate.Text == move {
			return &candidate.Chance
		}
	}
	return nil
}

// playOut lets the solver finish the game, letter by letter.
func (g *Game) playOut(ctx context.Context, solver Solver) error {
	for g.Board().Over() == nil {
		if err := ctx.Err(); err != nil {
			return err
		}
		guess, err := solver(ctx, g.Board())
		if err != nil {
			return err
		}
		if _, err := g.Play(letterOf(g.Board(), guess)); err != nil {
			return err
		}
	}
	return nil
}

func letterOf(board game.Board, guess game.Guess) string {
	return string(board.Alphabet().Rune(guess.Letter))
}
