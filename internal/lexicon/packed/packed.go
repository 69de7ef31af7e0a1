// Package packed is the file format of the built-in word lists.
//
// A file starts with a line of seven fields:
//
//	hangman-words 2 CODE ALPHABET WORDS LETTERS HASH
//
// WORDS and LETTERS are counts. HASH is the list's hash, stored so that the program need not compute it at start-up.
// The sorted words follow, front-coded. Each word is a byte that counts the letters it shares with the previous word, a
// byte for each further letter (its index in the alphabet), and a byte of 64 plus its level. A word's level gives its
// weight, which is 2^(−level/8).
//
// Front coding makes a list a third of its size, and is quicker to read than plain text. The file may
// be gzipped too.
package packed

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"slices"

	"github.com/hangman/hangman/game"
)

const (
	// File is the name of the list in its language's folder.
	File = "list.bin"

	magic   = "hangman-words"
	version = 2

	// LevelsPerHalving is how many levels it takes to halve a word's weight.
	LevelsPerHalving = 8

	levelBase = game.MaxLetters // the byte of level 0, just above every letter
	maxLevel  = math.MaxUint8 - levelBase
)

// List is the contents of a file.
type List struct {
	Code     string
	Alphabet game.Alphabet
	Hash     string
	Letters  []game.Letter // the words end to end
	Starts   []uint32      // word i is Letters[Starts[i]:Starts[i+1]]
	Weights  []float32
}

// Encode packs the words of a language, each with its level. hash must be the hash of a words.List of exactly these
// words.
func Encode(code string, alphabet game.Alphabet, hash string, levels map[string]int) []byte {
	var (
		body     []byte
		previous []rune
		letters  int
	)
	for _, text := range slices.Sorted(maps.Keys(levels)) {
		word, shared := []rune(text), 0
		for shared < len(previous) && previous[shared] == word[shared] {
			shared++
		}
		body = append(body, byte(shared))
		for _, r := range word[shared:] {
			letter, _ := alphabet.Letter(r)
			body = append(body, byte(letter))
		}
		body = append(body, byte(levelBase+levels[text]))
		letters += len(word)
		previous = word
	}
	return fmt.Appendf(nil, "%s %d %s %s %d %d %s\n%s", magic, version, code, alphabet, len(levels), letters, hash, body)
}

// Level returns the nearest level to a weight.
func Level(weight float64) int { return int(math.Round(-LevelsPerHalving * math.Log2(weight))) }

// Weight returns the weight of a word with the given level.
func Weight(level int) float32 { return float32(math.Exp2(-float64(level) / LevelsPerHalving)) }

// mostWords is the most words that a list may have. It bounds the memory that a damaged header can claim.
const mostWords = 5_000_000

var errDamaged = errors.New("the packed word list is damaged or cut short")

// Read unpacks the list in a language's folder. It checks everything but the hash.
func Read(folder fs.FS) (List, error) {
	file, err := folder.Open(File)
	if err != nil {
		return List{}, err
	}
	defer file.Close()
	body, err := unzipping(file) // a copy of the whole file would slow a first hint down
	if err != nil {
		return List{}, errDamaged
	}
	header, _ := body.ReadSlice('\n') // a header that is cut short is refused below
	var (
		list                    List
		alphabet                string
		format, words, nLetters int
	)
	fields, _ := fmt.Sscanf(string(header), magic+" %d %s %s %d %d %s", &format, &list.Code, &alphabet, &words, &nLetters, &list.Hash)
	switch {
	case fields == 0:
		return List{}, errors.New("this is not a packed word list")
	case format != version:
		return List{}, fmt.Errorf("the packed word list has format %d, and this program reads format %d", format, version)
	case list.Hash == "" || words < 1 || words > mostWords || nLetters < words || nLetters > words*game.MaxWordLength:
		return List{}, errDamaged
	}
	if list.Alphabet, err = game.NewAlphabet(alphabet); err != nil {
		return List{}, errDamaged
	}
	list.Letters = make([]game.Letter, nLetters)
	list.Starts = make([]uint32, words+1)
	list.Weights = make([]float32, words)
	if !list.fill(body) {
		return List{}, errDamaged
	}
	return list, nil
}

// fill decodes the words into slices of the header's sizes, and reports whether they are well formed.
func (l *List) fill(file *bufio.Reader) bool {
	var weights [maxLevel + 1]float32
	for level := range weights {
		weights[level] = Weight(level)
	}
	var (
		word         [game.MaxWordLength]game.Letter
		length, end  int
		peeked, body []byte // what is in the file's buffer, and the part of that which is still to be read
	)
	alphabetSize := byte(l.Alphabet.Len())
	for i := range l.Weights {
		if len(body) < len(word)+2 {
			_, _ = file.Discard(len(peeked) - len(body)) // it is in the buffer
			peeked, _ = file.Peek(file.Size())           // near the end, there is less
			body = peeked
		}
		if len(body) < 3 || int(body[0]) > length || body[1] >= alphabetSize {
			return false
		}
		shared := int(body[0])
		if shared < length && game.Letter(body[1]) <= word[shared] {
			return false // out of order
		}
		at := 1
		for length = shared; at < len(body) && body[at] < alphabetSize && length < len(word); at++ {
			word[length] = game.Letter(body[at])
			length++
		}
		if at == len(body) || body[at] < levelBase || end+length > len(l.Letters) {
			return false
		}
		const short = 16 // a copy of a fixed length is much quicker, and the next word overwrites what is too much
		if length <= short && end+short <= len(l.Letters) {
			*(*[short]game.Letter)(l.Letters[end:]) = [short]game.Letter(word[:])
		} else {
			copy(l.Letters[end:], word[:length])
		}
		end += length
		l.Starts[i+1] = uint32(end)
		l.Weights[i] = weights[body[at]-levelBase]
		body = body[at+1:]
	}
	_, _ = file.Discard(len(peeked))
	_, err := file.ReadByte()
	return end == len(l.Letters) && len(body) == 0 && errors.Is(err, io.EOF)
}

// Zip gzips a file, as a list is stored and the static site's data is served.
func Zip(file []byte) []byte {
	// The level is valid and a buffer takes every write, so none of these calls fails.
	var out bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = zip.Write(file)
	_ = zip.Close()
	return out.Bytes()
}

// Unzip undoes [Zip]. A file that is not gzipped is returned unchanged.
func Unzip(file []byte) ([]byte, error) {
	unzipped, err := unzipping(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(unzipped)
}

// unzipping is [Unzip] for a stream.
func unzipping(file io.Reader) (*bufio.Reader, error) {
	const bufferSize = 32 << 10
	buffered := bufio.NewReaderSize(file, bufferSize)
	if start, _ := buffered.Peek(2); string(start) != "\x1f\x8b" {
		return buffered, nil
	}
	unzipped, err := gzip.NewReader(buffered)
	return bufio.NewReaderSize(unzipped, bufferSize), err
}
