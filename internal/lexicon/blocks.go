package lexicon

// The files of a layer, in its language's folder. A board of one word needs only LayerFile.
const (
	LayerFile   = "layer.bin"
	PhrasesFile = "phrases.bin" // the n-grams, and the spellings of phrases
)

// The names of the blocks that occur only once in a layer.
const (
	hashBlock        = "list"        // the hash of the list that the layer was made for
	frequenciesBlock = "frequencies" // Lexicon.Frequencies
	picksBlock       = "picks"       // Lexicon.Picks
)
