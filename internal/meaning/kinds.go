package meaning

import "math"

// How a kind shares its weight between its own members, the kinds that it includes and those that it touches. They
// were set by hand; the fitted weights of the evidence then temper them.
const ownShare, includedShare, touchedShare = 0.5, 0.42, 0.08

// spread shares a weight between a kind's own members and the kinds below it. It passes each kind's share to add.
func (x *Index) spread(id KindID, weight float64, add func(holder KindID, share float64)) {
	kind := &x.Kinds[id]
	own, included, touched := shareIf(kind.Members, ownShare), shareIf(kind.Includes, includedShare), shareIf(kind.Touches, touchedShare)
	weight /= own + included + touched
	if own > 0 {
		add(id, weight*own)
	}
	x.spreadAmong(kind.Includes, weight*included, add)
	x.spreadAmong(kind.Touches, weight*touched, add)
}

// byFame returns a function that passes a kind's share on to its own members.
func (x *Index) byFame(add func(term TermID, share float64)) func(KindID, float64) {
	return func(holder KindID, share float64) {
		for _, member := range x.Kinds[holder].Members {
			add(member.Term, share*member.Fame/x.fames[holder])
		}
	}
}

// spreadAmong gives a larger kind more of a weight, but less than in proportion.
func (x *Index) spreadAmong(kinds []KindID, weight float64, add func(holder KindID, share float64)) {
	total := 0.0
	for _, id := range kinds {
		total += x.size(id)
	}
	for _, id := range kinds {
		if size := x.size(id); size > 0 {
			x.spread(id, weight*size/total, add)
		}
	}
}

// size is the root of the fame that a kind holds, with the kinds that it includes.
func (x *Index) size(id KindID) float64 {
	fame := x.fames[id]
	for _, included := range x.Kinds[id].Includes {
		size := x.size(included)
		fame += size * size
	}
	return math.Sqrt(fame)
}

func shareIf[T any](some []T, share float64) float64 {
	if len(some) == 0 {
		return 0
	}
	return share
}
