package main

import (
	"io/fs"

	"github.com/hangman/hangman/internal/language/languages"
)

// recipe is what the generator knows of a language: its description, and its recipe.yaml.
type recipe struct {
	languages.Description `yaml:"-"`

	ISO     string // its code in the wordnets
	Wordnet string // the folder of a larger wordnet, if it has one under a fitting licence
	Vowels  string // the letters of its alphabet that are vowels
	Accents string // the letters beyond its alphabet that a token may hold, which are folded
	Short   string // its words, elisions and endings that have one letter or no vowel
	// TripleConsonants says that a compound can have a consonant three times in a row.
	TripleConsonants bool `yaml:"triple_consonants"`
	// CapitalNouns says that every noun has a capital, as in German. For such a language, Endings holds the endings
	// that a word can take, which can also join the parts of a compound.
	CapitalNouns bool `yaml:"capital_nouns"`
	Endings      string
	// Hunspell names a spelling dictionary whose entries are the dictionary forms of words, which people prefer as
	// secrets. It helps in a highly inflected language.
	Hunspell string
	// Vectors names the spaCy model that has the language's word vectors. VectorWords is how many words get a vector,
	// besides the words of the collections. Each word takes 40 bytes, or 8 if the model shares few vectors among its
	// words.
	Vectors     string
	VectorWords int `yaml:"vector_words"`
}

func readRecipe(folder fs.FS) (r recipe, err error) {
	if r.Description, err = languages.Read(folder); err != nil {
		return r, err
	}
	err = languages.ReadYAML(folder, "recipe.yaml", &r)
	return r, err
}

// isEnglish reports whether the language is English, which has sources of its own and lends names to the other
// languages.
func (r recipe) isEnglish() bool { return r.Code == languages.English }

// wordnets returns the files of the language's dictionaries, below NLTK's folder of corpora.
func (r recipe) wordnets() []string {
	paths := []string{"extended_omw/wikt/wn-wikt-" + r.ISO + ".tab", "extended_omw/cldr/wn-cldr-" + r.ISO + ".tab"}
	if r.Wordnet != "" {
		paths = append(paths, "omw-1.4/"+r.Wordnet+"/wn-data-"+r.ISO+".tab")
	}
	return paths
}
