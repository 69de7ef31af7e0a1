package lexicon

import (
	"encoding/binary"
	"strings"

	"github.com/hangman/hangman/internal/lexicon/senses"
)

// Noun is a word or a set phrase in one of its senses.
type Noun struct {
	Text  string // as people write it
	Sense senses.Sense
	// Weight is how likely it is as a secret with that sense. It is 0 for the name of a usual category, which
	// is no member of it.
	Weight float64
}

// encodeNouns returns a block of four parts: the count as a uvarint; each weight as a [Rarity]; the step from each
// sense to the next, as uvarints; and a line for each text.
func encodeNouns(nouns []Noun) [][]byte {
	var rarities, steps, texts []byte
	before := senses.Sense(0)
	for _, n := range nouns {
		rarities, steps = append(rarities, byte(rarityOf(n.Weight))), binary.AppendUvarint(steps, uint64(n.Sense-before))
		texts, before = append(texts, n.Text+"\n"...), n.Sense
	}
	return [][]byte{binary.AppendUvarint(nil, uint64(len(nouns))), rarities, steps, texts}
}

// Nouns unpacks the nouns anew, in the order of their senses. A list alone has none.
func (x *Lexicon) Nouns() []Noun {
	block := x.nouns().read(nounsBlock)
	count, size := binary.Uvarint(block)
	rarities, block := block[size:][:count], block[size:][count:]
	nouns, sense := make([]Noun, count), senses.Sense(0)
	for i := range nouns {
		step, size := binary.Uvarint(block)
		sense, block = sense+senses.Sense(step), block[size:]
		nouns[i] = Noun{Sense: sense, Weight: Rarity(rarities[i]).Frequency()}
	}
	for i, text := range lines(block) {
		nouns[i].Text = text
	}
	return nouns
}

func lines(block []byte) []string {
	return strings.FieldsFunc(string(block), func(r rune) bool { return r == '\n' })
}
