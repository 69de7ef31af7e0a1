package habits

import (
	"math"

	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/internal/message"
)

// These numbers were set by hand.
const (
	// repeatMemory is the factor by which a secret's weight in the chance of a repeat decays with each later secret.
	repeatMemory = 0.95
	// halfAge is the number of later secrets after which a secret is half as likely to come again. It is large, since a
	// program that draws from a list forgets nothing.
	halfAge = 300
	// spentFactor multiplies the chance of an earlier secret, while the setter has repeated none.
	spentFactor = 0.25
)

// repeats says how a setter comes back to earlier secrets.
type repeats struct {
	chance      float64 // that the next secret is a repeat
	different   []prior.Earlier
	firstOfEach []*secret
}

// countRepeats takes the chance of a repeat to be the share of secrets that have another copy, as Good and Turing did.
func countRepeats(all []*secret) (r repeats) {
	places, copies := make(map[string]int, len(all)), make(map[string]int, len(all))
	for i, s := range all {
		if copies[s.key]++; copies[s.key] == 1 {
			places[s.key] = len(r.different)
			r.different, r.firstOfEach = append(r.different, prior.Earlier{Text: s.Text}), append(r.firstOfEach, s)
		}
		r.different[places[s.key]].Weight += halfAge / float64(halfAge+len(all)-i)
	}
	for i := range r.different {
		r.different[i].Weight = math.Sqrt(r.different[i].Weight) // most of the difference between counts is luck
	}
	var repeated, total float64
	for _, s := range all {
		repeated, total = repeated*repeatMemory, total*repeatMemory+1
		if copies[s.key] > 1 {
			repeated++
		}
	}
	r.chance = repeated / (total + 1) // the 1 leaves room for a new secret
	return r
}

func (r repeats) areMost() bool { return r.chance > 0.5 }

// addTo adds the source for the earlier secrets to h. Weight is the total weight of the sources of new secrets.
func (r repeats) addTo(h *Habits, weight float64) {
	const worthSaying = 0.3
	if r.chance == 0 {
		h.Sources = append(h.Sources, prior.Spent(r.different, spentFactor))
		return
	}
	h.Sources = append(h.Sources, prior.Repeated(r.different, weight*r.chance/(1-r.chance)))
	if r.chance >= worthSaying {
		h.Conclusion = message.Note("setter_repeats", "This setter repeats secrets: the chance of an earlier one is about {chance}", message.Percent(r.chance))
	}
}
