package host

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// DefaultPrefix starts a guess in a channel, unless a bot chooses another.
const DefaultPrefix = "!"

// guessVerb may follow the prefix, as in "!guess otter".
const guessVerb = "guess"

// usualCommands are the commands that other bots of a channel often answer to. The list is model-labelled.
var usualCommands = strings.Fields(`about accountage avatar balance ban bot clear clip coinflip commands daily dance deaths dice
	discord donate drop duel emotes flip followage gamble game giveaway guess hangman heist hello help hint hug hype info instagram
	invite join kick leaderboard leave level lurk meme merch mute pause ping play playlist points poll prime profile queue quote raffle
	raid rank redeem request roll roulette rules schedule shop shoutout skip slots so socials song songs specs sr start stats stop store
	sub time tip title top twitter unlurk uptime vanish volume vote warn watchtime weather youtube`)

// intent is what a message is meant for, going by how it starts.
type intent int

const (
	talk    intent = iota // it lacks the prefix
	command               // it may be meant for another bot
	guess                 // it is meant for the game
)

// utterance is a message whose prefix has been read.
type utterance struct {
	message, prefix string
	intent          intent
	text            string // what follows the prefix and the verb, or else the whole message
}

func readPrefixed(message, prefix string) utterance {
	prefix = cmp.Or(strings.TrimSpace(prefix), DefaultPrefix)
	said := utterance{message: message, prefix: prefix, intent: talk, text: message}
	rest, found := cutPrefixFold(strings.TrimSpace(message), prefix)
	touches := !startsWithSpace(rest)
	if !found || touches && endsInWord(prefix) { // "!hmm" does not start with the command "!hm"
		return said
	}
	said.intent, said.text = guess, rest
	afterVerb, hasVerb := cutPrefixFold(strings.TrimSpace(rest), guessVerb)
	switch {
	case hasVerb && startsWithSpace(afterVerb):
		said.text = afterVerb
	case touches:
		said.intent = command
	}
	return said
}

// isUsualCommand reports whether a text starts with one of the usualCommands.
func isUsualCommand(text string) bool {
	first, _, _ := strings.Cut(strings.ToLower(text), " ")
	return slices.Contains(usualCommands, strings.TrimRight(first, endMarks))
}

// cutPrefixFold is like [strings.CutPrefix], but ignores case.
func cutPrefixFold(text, prefix string) (rest string, found bool) {
	if len(text) < len(prefix) || !strings.EqualFold(text[:len(prefix)], prefix) {
		return text, false
	}
	return text[len(prefix):], true
}

func startsWithSpace(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsSpace(first)
}

func endsInWord(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.In(last, unicode.Letter, unicode.Mark, unicode.Digit)
}
