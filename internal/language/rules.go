package language

import (
	"fmt"
	"io/fs"

	"github.com/hangman/hangman/internal/language/languages"
)

// RulesFile is the name of the rules in a language's folder.
const RulesFile = "rules.yaml"

// Rules are all of a language but its words.
type Rules struct {
	// Usual completes "the secret is …" for a secret of which nothing else is known.
	Usual string
	// Shares names the set of numbers that its prior is made of.
	Shares SharesName
	// Clitics are the endings that any word can take after an apostrophe. A language that has some takes
	// "don't" as one word, and any other as two.
	Clitics []Clitic
	// Signs holds the word that a shown sign is read as.
	Signs map[string]string
	// OtherAlphabets are the other alphabets that it is often played with. With FixedAlphabet, it takes none but its own.
	OtherAlphabets []OtherAlphabet `yaml:"other_alphabets"`
	FixedAlphabet  bool            `yaml:"fixed_alphabet"`
	// Plurals lead from the plural of a noun to its singular.
	Plurals Plurals
	// Elision says which words stand beside an apostrophe that parts two words.
	Elision Elision
}

// Clitic is an ending after an apostrophe, with about its share of the prior of the word that takes it.
type Clitic struct {
	Ending string
	Share  float64
}

// anyList is the rules for a list of which nothing is known.
var anyList = Rules{
	Usual:  "in the word list four times in five, and otherwise spelled like its words",
	Shares: "any",
}

// readRules takes a language for one whose list was counted in running text, unless its file says otherwise.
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
