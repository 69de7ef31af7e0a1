package meaning

import "math"

// How a kind shares its weight between its own members, the kinds that it includes and the kinds that it touches. The
// shares were set by hand; the fitted weights of the evidence then temper them.
const ownShare, includedShare, touchedShare = 0.5, 0.42, 0.08

// spread shares a weight between a kind's own members and, recursively, the kinds that it includes or touches. It calls
// add with each kind that has members, and the share for those members.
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

// byFame returns a function that divides a kind's share among its own members, in proportion to their fame.
func (x *Index) byFame(add func(term TermID, share float64)) func(KindID, float64) {
	return func(holder KindID, share float64) {
		for _, member := range x.Kinds[holder].Members {
			add(member.Term, share*member.Fame/x.fames[holder])
		}
	}
}

// spreadAmong spreads a weight over several kinds, in proportion to [Index.size]. So a larger kind gets more, but less
// than in proportion to its fame.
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

// size is the square root of the summed fame of a kind's members, counting the kinds that it includes.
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
