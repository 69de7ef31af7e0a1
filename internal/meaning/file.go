package meaning

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"strings"

	"github.com/hangman/hangman/internal/plumbing/archive"
)

// File is the name of the file in a language's folder that holds its [Data]. It is an archive with a block for each
// field of the terms, since similar numbers compress well together. Whole numbers are varints.
const File = "meanings.bin"

// The blocks of the file.
const (
	textsBlock       = "texts" // a line each
	frequenciesBlock = "frequencies"
	picksBlock       = "picks"
	barredBlock      = "barred"
	placesBlock      = "places" // each term's vector index, relative to the highest so far: most are one above it
	stemsBlock       = "stems"  // each term's ID minus its stem's ID
	partOfBlock      = "part of"
	describesBlock   = "describes"
	definesBlock     = "defines"
	vectorsBlock     = "vectors"
	kindsBlock       = "kinds" // JSON
	membersBlock     = "members"
	famesBlock       = "fames"
)

// A share (a frequency, a pick or a fame) is stored as a step on a log scale, with stepsPerNat steps to a nat. Step 0
// is a share of 0, and step 1 is the largest share, e³.
const stepsPerNat, largestLog = 2.5, 3

func stepOf(share float64) int {
	if share == 0 {
		return 0
	}
	return 1 + int(math.Round((largestLog-math.Log(share))*stepsPerNat))
}

// shares holds the share of each step.
var shares = func() (all [128]float64) {
	for step := 1; step < len(all); step++ {
		all[step] = math.Exp(largestLog - float64(step-1)/stepsPerNat)
	}
	return all
}()

// column is a block of whole numbers, which are put at its end and taken from its start.
type column []byte

func (c *column) put(n int) { *c = binary.AppendUvarint(*c, uint64(n)) }

func (c *column) take() int {
	n, size := binary.Uvarint(*c)
	*c = (*c)[size:]
	return int(n)
}

func (c *column) putSigned(n int) { *c = binary.AppendVarint(*c, int64(n)) }

func (c *column) takeSigned() int {
	n, size := binary.Varint(*c)
	*c = (*c)[size:]
	return int(n)
}

func (c *column) putShare(share float64) { c.put(min(stepOf(share), len(shares)-1)) }

// putTerms stores an ascending list of terms as its length, and then each term's difference from the previous term.
func (c *column) putTerms(terms []TermID) {
	c.put(len(terms))
	before := TermID(0)
	for _, term := range terms {
		c.put(int(term - before))
		before = term
	}
}

func (c *column) takeTerms() []TermID {
	terms, before := make([]TermID, c.take()), TermID(0)
	for i := range terms {
		before += TermID(c.take())
		terms[i] = before
	}
	return terms
}

// Encode returns the bytes of the file.
func (d Data) Encode() []byte {
	var texts, frequencies, picks, barred, places, stems, partOf, describes, defines, members, fames column
	var barredTerms []TermID
	highest := NoVector
	for id, term := range d.Terms {
		texts = append(texts, term.Text+"\n"...)
		frequencies.putShare(term.Frequency)
		picks.putShare(term.Pick)
		if term.Barred {
			barredTerms = append(barredTerms, TermID(id))
		}
		if term.Vector == NoVector {
			places.put(0)
		} else {
			places.put(2 + highest - term.Vector)
		}
		highest = max(highest, term.Vector)
		stems.putSigned(id - int(term.Stem))
		partOf.putTerms(term.PartOf)
		describes.putTerms(term.Describes)
		defines.putTerms(term.Defines)
	}
	barred.putTerms(barredTerms)
	for _, kind := range d.Kinds {
		var terms []TermID
		for _, member := range kind.Members {
			terms = append(terms, member.Term)
			fames.putShare(member.Fame)
		}
		members.putTerms(terms)
	}
	kinds, _ := json.Marshal(d.Kinds) // its fields are plain, as are the vectors'
	vectors, _ := binary.Append(nil, binary.LittleEndian, d.Vectors)
	return archive.Draft{
		textsBlock: {texts}, frequenciesBlock: {frequencies}, picksBlock: {picks}, barredBlock: {barred},
		placesBlock: {places}, stemsBlock: {stems}, partOfBlock: {partOf}, describesBlock: {describes}, definesBlock: {defines},
		vectorsBlock: {vectors}, kindsBlock: {kinds}, membersBlock: {members}, famesBlock: {fames},
	}.File()
}

// Load reads the file in a language's folder.
func Load(folder fs.FS) (d Data, err error) {
	blocks, err := archive.OpenBlocks(folder, File)
	if err != nil {
		return d, err
	}
	if err := json.Unmarshal(blocks.Read(kindsBlock), &d.Kinds); err != nil {
		return d, fmt.Errorf("%s: %w", File, err)
	}
	members, fames := column(blocks.Read(membersBlock)), column(blocks.Read(famesBlock))
	for i := range d.Kinds {
		for _, term := range members.takeTerms() {
			d.Kinds[i].Members = append(d.Kinds[i].Members, Member{term, shares[fames.take()]})
		}
	}
	d.Terms, d.Vectors = decodeTerms(blocks), decodeVectors(blocks.Read(vectorsBlock))
	return d, nil
}

func decodeTerms(blocks archive.Blocks) []Term {
	read := func(name string) *column { return new(column(blocks.Read(name))) }
	frequencies, picks, places, stems := read(frequenciesBlock), read(picksBlock), read(placesBlock), read(stemsBlock)
	partOf, describes, defines := read(partOfBlock), read(describesBlock), read(definesBlock)
	texts := string(blocks.Read(textsBlock))
	terms, highest := make([]Term, strings.Count(texts, "\n")), NoVector
	for id := range terms {
		term := &terms[id]
		term.Text, texts, _ = strings.Cut(texts, "\n")
		term.Frequency, term.Pick = shares[frequencies.take()], shares[picks.take()]
		term.Vector = NoVector
		if place := places.take(); place > 0 {
			term.Vector = 2 + highest - place
		}
		highest = max(highest, term.Vector)
		term.Stem = TermID(id - stems.takeSigned())
		term.PartOf, term.Describes, term.Defines = partOf.takeTerms(), describes.takeTerms(), defines.takeTerms()
	}
	for _, id := range read(barredBlock).takeTerms() {
		terms[id].Barred = true
	}
	return terms
}

// decodeVectors does what binary.Decode would, in a tenth of the time.
func decodeVectors(block []byte) []Vector {
	const size = 2 * Dimensions / 8
	vectors := make([]Vector, len(block)/size)
	for i := range vectors {
		word := func(n int) uint64 { return binary.LittleEndian.Uint64(block[i*size+8*n:]) }
		vectors[i] = Vector{Coarse: signs{word(0), word(1)}, Fine: signs{word(2), word(3)}}
	}
	return vectors
}
