package language

import (
	"fmt"
	"io/fs"

	"github.com/hangman/hangman/internal/language/languages"
)

// RulesFile is the name of the file in a language's folder that holds its [Rules].
const RulesFile = "rules.yaml"

// Rules holds the settings of a language: everything except its words.
type Rules struct {
	// Usual completes "the secret is …" for a secret of which nothing else is known.
	Usual string
	// Shares names the set in shares.json that the language's priors are built from.
	Shares SharesName
	// Clitics are the endings that any word can take after an apostrophe. In a language with clitics "don't" is one
	// word, and in any other language it is two.
	Clitics []Clitic
	// Signs maps a sign on the board to the word that it is read as, such as "&" to "and".
	Signs map[string]string
	// OtherAlphabets are the other alphabets that the language is often played with. FixedAlphabet says that the
	// language can be played only in its own alphabet.
	OtherAlphabets []OtherAlphabet `yaml:"other_alphabets"`
	FixedAlphabet  bool            `yaml:"fixed_alphabet"`
	// Plurals turns the plural of a noun into its singular.
	Plurals Plurals
	// Elision says which words may stand beside an apostrophe between two words.
	Elision Elision
}

// Clitic is an ending after an apostrophe, such as the "s" of "ocean's". The prior of a word with the ending is about
// Share times the prior of the bare word.
type Clitic struct {
	Ending string
	Share  float64
}

// anyList is the rules for a list of which nothing is known.
var anyList = Rules{
	Usual:  "in the word list four times in five, and otherwise spelled like its words",
	Shares: "any",
}

// readRules reads the rules in a language's folder. The defaults suit a language whose list was counted in running
// text.
func readRules(folder fs.FS) (Rules, error) {
	rules := Rules{
		Usual:  "an ordinary word or phrase of the language, or now and then a name or a new word",
		Shares: "counted",
	}
	err := languages.ReadYAML(folder, RulesFile, &rules)
	if _, known := shippedShares()[rules.Shares]; !known {
		return rules, fmt.Errorf("no set of shares is named %q", rules.Shares)
	}
	return rules, err
}
