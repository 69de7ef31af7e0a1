// Package game holds the rules of hangman: alphabets, boards, games, and the [Strategy] interface that every player
// implements.
//
// An [Alphabet] has up to 64 letters. A [Letter] is an index into it, and a [LetterSet] is one machine word. All text
// is "folded" by [Alphabet.Fold], which respells it in the alphabet's letters: case never matters, and an accent
// matters only where the alphabet has the accented letter.
//
// A [Board] is what a player sees: a pattern of blanks, revealed letters and punctuation, the missed
// letters, and the lives left. [ParseBoard] reads one as people type it, and [NewBoard] as programs
// write it. A board may be a phrase; a guess then counts for every word.
//
// A [Game] holds the secret and answers guesses. A [Strategy] is handed only the board, so it cannot
// cheat. A game is played like this:
//
//	for g.Board().Over() == nil {
//		guess, err := strategy.Guess(g.Board())
//		if err != nil {
//			return err
//		}
//		if _, err := g.Guess(guess.Letter); err != nil {
//			return err
//		}
//	}
//
// When a person keeps the secret, there is no Game: [Board.After] takes their answer instead.
// [Guess.Text] is the move as text, and [Alphabet.Letter] turns a typed character into a Letter.
//
// A Board and a Game survive a round trip through encoding/json. Package host referees guesses as people type them.
//
// # House rules
//
// Many people play with two extra rules. Some letters are "given": shown for free, while their other copies stay
// hidden. And a player may guess the whole word, which costs a life if it is wrong. A Game gives letters with
// [Game.GiveEnds], [Game.GiveLetters] or [Game.Give], and takes a whole word with [Game.GuessWord]. For a secret that
// a person keeps, pass [Rules] to [ParseBoardWith] or [NewBoardWith], and go on with [Board.AfterWord] and
// [Board.Exclude]. [Game.RevealLetters] shows every copy of some letters, as games with free vowels do.
package game
