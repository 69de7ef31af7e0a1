package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

// gamesPlayer plays the games that the network learns from, and collects their moves.
type gamesPlayer struct {
	rng   *rand.Rand
	moves []lab.Move // with their features as notes
}

// playAll plays every kind of list and secret. It uses no secrets that people set. Known words are drawn from the
// player's own prior, so the network learns how often a belief leads to a win, and adapts when a prior changes.
func playAll(lists benchmarkLists, rng *rand.Rand) []lab.Move {
	p := &gamesPlayer{rng: rng}
	dev := lists.dev[2*rescoringGames:]
	p.play(lists.field, prior.Unlisted, dev[:3000])
	p.playHybrid(lists.field, dev[4700:7700])
	p.play(lists.shuffled, prior.Unlisted, dev[3000:4500])
	p.play(lists.field, prior.Any, append(drawByWeight(lists.field.List, 800, p.rng), dev[4500:4700]...))
	p.play(lists.field, prior.Listed, drawByWeight(lists.field.List, 200, p.rng))
	p.playShortLists(lists.field.List)
	p.playShortLists(lists.shuffled.List)
	for _, code := range languages.Codes() {
		list := lab.Must(folders.Load(code))
		p.playLanguage(list)
		p.playHeldOut(list, 400)
		p.playShortLists(list)
	}
	return p.moves
}

// playLanguage plays a built-in language's words and phrases.
func (p *gamesPlayer) playLanguage(list *words.List) {
	models := lab.Must(player.NewModels(list, ""))
	p.play(models, prior.Any, drawFromPrior(models, prior.Any, 1500, wordShape, p.rng))
	p.play(models, prior.Any, drawFromPrior(models, prior.Any, 400, phraseShape, p.rng))
	p.play(models, prior.Tricky, drawFromPrior(models, prior.Tricky, 100, wordShape, p.rng))
}

// shortListGames is how many unlisted words are played with each short list. They come from the rest of its language,
// since a list of twenty words has too few to hold out.
const shortListGames = 120

// playShortLists plays with lists like those that users bring: a language's commonest words, or a random sample.
func (p *gamesPlayer) playShortLists(language *words.List) {
	anyWords := shuffled(language, p.rng)
	places := p.rng.Perm(language.Len())
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(language.Weight(b), language.Weight(a)) })
	var commonest []string
	for _, i := range places {
		commonest = append(commonest, language.Alphabet().Spell(language.Word(i)))
	}
	for _, entries := range [][]string{anyWords, commonest} {
		for _, size := range []int{20 << p.rng.IntN(5), 1500 << p.rng.IntN(3), 10_000 + p.rng.IntN(50_000)} {
			list := lab.Must(words.New(language.Alphabet(), entries[:size]))
			p.playUnseen(list, entries[size:][:shortListGames], shortListGames/4)
		}
	}
}

// playHeldOut splits a list, and plays n of the held-out words with models built from the rest.
func (p *gamesPlayer) playHeldOut(list *words.List, n int) {
	train, heldOut := list.Split()
	p.playUnseen(train, shuffled(heldOut, p.rng)[:n], n/10)
}

// playUnseen plays words that a list lacks under [prior.Unlisted]. It also plays a few of them under [prior.Any], with
// four listed words for each.
func (p *gamesPlayer) playUnseen(list *words.List, unseen []string, few int) {
	models := lab.Must(player.NewModels(list, ""))
	p.play(models, prior.Unlisted, unseen)
	p.play(models, prior.Any, append(drawByWeight(list, 4*few, p.rng), unseen[:few]...))
}

// playHybrid plays unlisted words with the shipped networks that suit a list.
func (p *gamesPlayer) playHybrid(models *player.Models, secrets []string) {
	networks := lab.Must(checkpoints.For(models.List.Hash(), models.List.Folder()))
	p.playAs(models.Hybrid(player.Loaded(lab.Must(models.NetworkScorer(networks)))), models, prior.Unlisted, secrets)
}

// play plays secrets as ngram.
func (p *gamesPlayer) play(models *player.Models, kind prior.Kind, secrets []string) {
	p.playAs(models.Ngram(), models, kind, secrets)
}

// playAs plays secrets, and keeps the moves whose chance of winning needed an estimate. One game in four has a random
// number of lives.
func (p *gamesPlayer) playAs(guesser player.Player, models *player.Models, kind prior.Kind, secrets []string) {
	const mostLives = 14
	var byLives [mostLives + 1][]string
	for i, secret := range secrets {
		lives := game.DefaultLives
		if i%4 == 0 {
			lives = 1 + p.rng.IntN(mostLives)
		}
		byLives[lives] = append(byLives[lives], secret)
	}
	features := noteIfEstimated(models, func(s odds.Situation) []float64 { return new(s.Features())[:] })
	known := models.Priors.Resolve(kind)
	for lives, secrets := range byLives {
		_, moves := lab.Play(guesser, known, secrets, lives, features)
		p.moves = append(p.moves, moves...)
	}
}

// noteIfEstimated returns a note function for [lab.Play] that leaves out the moves whose chance of winning is settled.
func noteIfEstimated(models *player.Models, note func(odds.Situation) []float64) func(player.Decision) []float64 {
	return func(d player.Decision) []float64 {
		situation := models.Situation(d)
		if _, settled := situation.Settled(); settled {
			return nil
		}
		return note(situation)
	}
}
