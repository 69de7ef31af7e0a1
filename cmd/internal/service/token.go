package service

import (
	"bytes"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// puzzle is a secret, the language in which it is played, and its clue if it has one.
type puzzle struct{ lang, secret, clue string }

// A token is a checksum and the scrambled text "lang:secret", with any clue on a second line, in URL-safe base64. It
// only hides the secret from a glance at a link: it has no key, so that any server or static site can read it. People
// keep links, so later releases must still read this format.
const checksumBytes = 4

var errDamagedToken = inField("token", message.Error("damaged_link", "the challenge's token is damaged or cut short: copy the whole link"))

func (p puzzle) token() string { return hide([]byte(p.lang + ":" + p.entry())) }

// entry returns the secret, with any clue on a second line.
func (p puzzle) entry() string {
	if p.clue == "" {
		return p.secret
	}
	return p.secret + "\n" + p.clue
}

func puzzleOf(lang, entry string) puzzle {
	secret, clue, _ := strings.Cut(entry, "\n")
	return puzzle{lang, secret, clue}
}

func readToken(token string) (puzzle, error) {
	text, err := uncover(token)
	lang, entry, _ := strings.Cut(string(text), ":")
	return puzzleOf(lang, entry), err
}

func hide(text []byte) string {
	sum := checksum(text)
	return base64.RawURLEncoding.EncodeToString(append(sum, scramble(sum, text)...))
}

// uncover is the inverse of hide.
func uncover(hidden string) ([]byte, error) {
	data, err := base64.RawURLEncoding.DecodeString(hidden)
	if err != nil || len(data) <= checksumBytes {
		return nil, errDamagedToken
	}
	sum := data[:checksumBytes]
	text := scramble(sum, data[checksumBytes:])
	if !bytes.Equal(sum, checksum(text)) {
		return nil, errDamagedToken
	}
	return text, nil
}

func checksum(text []byte) []byte {
	sum := sha256.Sum256(text)
	return sum[:checksumBytes]
}

// scramble is its own inverse. It mixes text with a chain of hashes that starts at seed, so that the
// tokens of similar secrets look nothing alike.
func scramble(seed, text []byte) []byte {
	var mask []byte
	for block := sha256.Sum256(seed); len(mask) < len(text); block = sha256.Sum256(block[:]) {
		mask = append(mask, block[:]...)
	}
	scrambled := make([]byte, len(text))
	subtle.XORBytes(scrambled, text, mask)
	return scrambled
}
