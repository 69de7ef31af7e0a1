package words

import "hash/fnv"

// Split separates the twentieth of the list that evaluation holds out. A word's side depends on its
// spelling alone, and it keeps its weight. A side keeps the phrases whose words are all in it.
// Either side of a very short list may be empty.
func (l *List) Split() (train, heldOut *List) { return l.split("held-out", 20) }

// InnerSplit separates a fiftieth of the list for validation, independently of [List.Split].
func (l *List) InnerSplit() (learn, validation *List) { return l.split("validation", 50) }

// split must never change sides for a word: shipped networks were trained on one side.
func (l *List) split(salt string, oneIn uint64) (most, rest *List) {
	most = allocate(l.alphabet, l.Len(), len(l.letters))
	rest = allocate(l.alphabet, l.Len()/int(oneIn), len(l.letters)/int(oneIn))
	most.language, rest.language = l.language, l.language
	text := []byte(salt + ":")
	prefix := len(text)
	for i := range l.Len() {
		text = l.appendText(text[:prefix], i)
		hash := fnv.New64a()
		hash.Write(text)
		// FNV alone mixes a word's last letters poorly, so a Fibonacci multiplication follows.
		x := hash.Sum64()
		x = (x ^ x>>32) * 0x9e3779b97f4a7c15
		side := most
		if (x>>32)%oneIn == 0 {
			side = rest
		}
		side.letters = append(side.letters, l.Word(i)...)
		side.endWord(l.weights[i])
	}
	most.phrases, rest.phrases = most.phrasesWithin(l.phrases), rest.phrasesWithin(l.phrases)
	return most.seal(), rest.seal()
}
