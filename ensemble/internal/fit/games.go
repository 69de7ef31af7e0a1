package main

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/odds"
	"github.com/hangman/hangman/ensemble/internal/player"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/ensemble/internal/rescore"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

// move is what the network for the chance of winning sees before a move, and how its game ended.
type move struct {
	features odds.Features
	settled  bool // its chance of winning needs no estimate
	won      bool
}

// gamesPlayer plays the games that the network learns from, and collects their moves. After an error it
// plays no more.
type gamesPlayer struct {
	weights rescore.Evidence
	outlook odds.Outlook
	rng     *rand.Rand
	moves   []move
	err     error
}

// playAll plays every kind of list and secret. No secret is one that people set: known words are drawn from
// the player's own prior, so the network learns what a belief is worth, and follows when a prior changes.
func (p *gamesPlayer) playAll(lists benchmarkLists) error {
	dev := lists.dev[2*rescoringGames:]
	p.play(lists.field, prior.Unlisted, dev[:3000])
	p.play(lists.shuffled, prior.Unlisted, dev[3000:4500])
	p.play(lists.field, prior.Any, append(drawByWeight(lists.field.List, 800, p.rng), dev[4500:4700]...))
	p.play(lists.field, prior.Listed, drawByWeight(lists.field.List, 200, p.rng))
	p.playShortLists(lists.field.List)
	p.playShortLists(lists.shuffled.List)
	for _, code := range languages.Codes() {
		list, err := folders.Load(code)
		if err != nil {
			return err
		}
		p.playLanguage(list)
		p.playHeldOut(list, 400)
		p.playShortLists(list)
	}
	return p.err
}

// playLanguage plays a built-in language's words and phrases.
func (p *gamesPlayer) playLanguage(list *words.List) {
	models := p.modelsOf(list)
	for _, set := range []struct {
		kind  prior.Kind
		games int
		shape func(*rand.Rand) string
	}{{prior.Any, 1500, wordShape}, {prior.Any, 400, phraseShape}, {prior.Tricky, 100, wordShape}} {
		if p.err == nil {
			var secrets []string
			secrets, p.err = drawFromPrior(models, set.kind, set.games, set.shape, p.rng)
			p.play(models, set.kind, secrets)
		}
	}
}

// shortListGames is how many words that a short list lacks are played with it. They come from the rest of its
// language, since twenty words have too few to hold out.
const shortListGames = 120

// playShortLists plays lists such as users bring, of a language's commonest words and of any of them.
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
			list, err := words.New(language.Alphabet(), entries[:size])
			p.err = cmp.Or(p.err, err)
			if p.err == nil {
				p.playUnseen(list, entries[size:][:shortListGames], shortListGames/4)
			}
		}
	}
}

// playHeldOut plays n of a list's held-out words with the rest.
func (p *gamesPlayer) playHeldOut(list *words.List, n int) {
	train, heldOut := list.Split()
	p.playUnseen(train, shuffled(heldOut, p.rng)[:n], n/10)
}

// playUnseen plays words that a list lacks as unlisted secrets, and a few of them as the one in five of any kind.
func (p *gamesPlayer) playUnseen(list *words.List, unseen []string, few int) {
	models := p.modelsOf(list)
	p.play(models, prior.Unlisted, unseen)
	p.play(models, prior.Any, append(drawByWeight(list, 4*few, p.rng), unseen[:few]...))
}

func (p *gamesPlayer) modelsOf(list *words.List) *player.Models {
	models, err := player.NewModels(list, "")
	p.err = cmp.Or(p.err, err)
	return models
}

// play keeps the moves whose chance of winning needed an estimate. One game in four has another number of
// lives than the usual.
func (p *gamesPlayer) play(models *player.Models, kind prior.Kind, secrets []string) {
	const mostLives = 14
	if p.err != nil {
		return
	}
	var byLives [mostLives + 1][]string
	for i, secret := range secrets {
		lives := game.DefaultLives
		if i%4 == 0 {
			lives = 1 + p.rng.IntN(mostLives)
		}
		byLives[lives] = append(byLives[lives], secret)
	}
	observer := lab.Observer[move]{
		Player: newPlayer(models, p.weights, p.outlook), Prior: models.Priors.Resolve(kind),
		Note: func(d player.Decision) move {
			situation := models.Situation(d)
			_, settled := situation.Settled()
			return move{features: situation.Features(p.outlook), settled: settled}
		},
	}
	for lives, secrets := range byLives {
		games, err := observer.Play(secrets, lives)
		p.err = cmp.Or(p.err, err)
		for _, g := range games {
			for _, m := range observer.Notes(g) {
				if !m.settled {
					p.moves = append(p.moves, move{features: m.features, won: g.Won})
				}
			}
		}
	}
}
