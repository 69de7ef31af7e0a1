package relatives

import "github.com/hangman/hangman/game"

// subject is an unlisted word as read in one direction, with what the list knows of its endings.
type subject struct {
	place
	letters []game.Letter
	tail    ending
	uses    [maxEnding + 2]float32 // how many listed words share its ending of each length
}

func (r *rules) newSubject(letters []game.Letter) subject {
	s := subject{place: r.locate(letters), letters: letters, tail: endingOf(letters)}
	for n := range min(len(s.uses), len(letters)+1) {
		s.uses[n] = r.counted(s.tail.last(n), uses)
		if s.uses[n] == 0 {
			break
		}
	}
	return s
}

// swap is a rule that leads from a listed relative to the subject.
type swap struct {
	stem, from, to int     // letters in the stem, the relative's ending and the subject's
	pairs          float32 // how many pairs of listed words follow the rule
	confidence     float32 // of the words with the relative's ending, the share that follow the rule
	reverse        float32 // of the words with the subject's ending, the share that follow the rule
}

// summary holds the best of a subject's relatives, and totals over them all.
type summary struct {
	best, second              swap                   // by confidence
	bestReverse, bestLongStem float32                // the highest reverse, and the highest confidence on a long stem
	confidence, reverse       float32                // summed over all the relatives
	related, unexplained      int32                  // how many words on the subject's stem follow a rule, and follow none
	byEnding                  [maxEnding + 1]float32 // the sum of reverse, by the length of the subject's ending
}

// longStem is a length of stem that two words seldom share by chance.
const longStem = 5

func (k *summary) add(s swap) {
	k.related++
	k.confidence += s.confidence
	k.reverse += s.reverse
	k.byEnding[s.to] += s.reverse
	k.bestReverse = max(k.bestReverse, s.reverse)
	if s.stem >= longStem {
		k.bestLongStem = max(k.bestLongStem, s.confidence)
	}
	switch {
	case s.confidence > k.best.confidence:
		k.best, k.second = s, k.best
	case s.confidence > k.second.confidence:
		k.second = s
	}
}

// findRelatives sums up a subject's relatives among the words on both sides of its place in the sorted list.
func (r *rules) findRelatives(s *subject) (k summary) {
	shortest := max(minStem, len(s.letters)-maxEnding)
	for i, stem := s.at-1, s.before; stem >= shortest && i >= s.at-reach; i-- {
		r.relate(&k, s, r.at(i), stem)
		stem = min(stem, r.at(i).shared())
	}
	for i, stem := s.at, s.after; stem >= shortest && i < min(s.at+reach, r.list.Len()); i++ {
		if i > s.at {
			stem = min(stem, r.at(i).shared())
		}
		if stem >= shortest {
			r.relate(&k, s, r.at(i), stem)
		}
	}
	return k
}

// relate adds to k a listed word that shares a stem with the subject.
func (r *rules) relate(k *summary, s *subject, other *record, stem int) {
	rule := swap{stem: stem, from: other.length() - stem, to: len(s.letters) - stem}
	from := other.tail()
	if rule.from <= maxEnding && s.uses[rule.to] >= minUses {
		rule.pairs = r.counted(from.last(rule.from), s.tail.last(rule.to))
	}
	if rule.pairs == 0 {
		k.unexplained++
		return
	}
	afterStem := r.counted(from.last(rule.from+1), s.tail.last(rule.to+1))
	share := func(uses, usesAfterStem float32) float32 {
		atLarge := (rule.pairs - ruleDiscount) / (uses + ruleSmoothing)
		return min((afterStem+stemSmoothing*atLarge)/(usesAfterStem+stemSmoothing), 1)
	}
	rule.confidence = share(r.counted(from.last(rule.from), uses), r.counted(from.last(rule.from+1), uses))
	rule.reverse = share(s.uses[rule.to], s.uses[rule.to+1])
	k.add(rule)
}

const summaryFeatures = 16

func (k *summary) describe(out *features) {
	out.addChance(k.best.confidence)
	out.addShare(k.best.reverse)
	out.addCount(k.best.pairs)
	out.addStem(k.best.stem)
	out.addAffix(k.best.from)
	out.addAffix(k.best.to)
	out.addChance(k.second.confidence)
	out.addChance(k.bestReverse)
	out.addShare(k.bestLongStem)
	out.addShare(k.confidence)
	out.addShare(k.reverse)
	out.addFew(k.related)
	out.addFew(k.unexplained)
}
