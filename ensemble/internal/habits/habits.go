// Package habits learns how a setter picks secrets, from the earlier ones.
//
// A setter is taken to have one habit at a time: to pick as most people do, to keep to a theme, or to pick words that
// are rare, tricky or not in the list. Between two games the habit may change. That is a hidden Markov model, and the
// forward algorithm gives the chance of each habit now, so recent secrets count most. Whether the setter repeats
// secrets is estimated separately. What is learnt becomes sources of a [prior.Prior].
package habits

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/meaning"
	"github.com/hangman/hangman/internal/message"
)

// MaxSecrets is the most earlier secrets that can be given.
const MaxSecrets = 1000

// Learner learns the habits of setters in one language. It is safe for concurrent use.
type Learner struct {
	language *language.Language
	priors   *prior.Resolver
	themes   func() *themes // it returns nil for a list that has no meanings
	// secrets caches the secrets that have been read, since each game adds only one to the earlier secrets.
	secrets *lru.Cache[string, *secret]
}

// New returns the learner of a language. It loads nothing yet.
func New(lang *language.Language, priors *prior.Resolver) *Learner {
	l := &Learner{language: lang, priors: priors}
	l.themes = sync.OnceValue(func() *themes { return newThemes(lang) })
	l.secrets, _ = lru.New[string, *secret](2 * MaxSecrets) // fails only for a size below 1
	return l
}

// Known is what a call says about the secret. The earlier secrets never override it.
type Known struct {
	Kind  prior.Kind // [prior.Any] leaves the kind to be learnt
	Theme bool       // a category or a clue gives the theme
}

// Habits is what the earlier secrets say about the next secret.
type Habits struct {
	Kind    prior.Kind
	Sources []prior.Weighted
	// Spellings holds how each theme's secrets are written: see [prior.Likely].
	Spellings []map[string]string
	// Lead says that Sources together outweigh the language's own sources.
	Lead bool
	// Conclusion says in one line what was learnt.
	Conclusion game.Note
}

// Learn returns a setter's habits, given the earlier secrets, oldest first. It returns an error if there are too many
// secrets, or if any could not be played.
func (l *Learner) Learn(earlier []string, known Known) (*Habits, error) {
	all, err := l.readAll(earlier)
	if err != nil {
		return nil, err
	}
	repeats := countRepeats(all)
	b := l.follow(repeats.firstOfEach, known)
	h := &Habits{Kind: known.Kind, Conclusion: message.Note("setter_plain", "The earlier secrets show no pattern yet")}
	weight := 1.0 // of all the sources of new secrets
	if b.themes != nil {
		weight += b.addThemes(h)
	}
	if style, found := b.style(); found && !repeats.areMost() {
		h.Kind, h.Conclusion = style.kind, style.conclusion(b.run(style.habit))
	}
	repeats.addTo(h, weight)
	h.Lead = weight > 2 || repeats.areMost()
	return h, nil
}

func (h *Habits) add(likely prior.Likely, trust meaning.Trust) {
	h.Sources = append(h.Sources, likely.Trusted(trust)...)
	h.Spellings = append(h.Spellings, likely.Spellings)
}
