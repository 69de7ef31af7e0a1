package lexicon

// The files of a layer, in its language's folder. A single word needs only the first.
const (
	LayerFile   = "layer.bin"
	PhrasesFile = "phrases.bin" // the n-grams, and the spellings of phrases
)

// Names of the blocks that there is one of.
const (
	hashBlock        = "list"        // the hash of the list that the layer lies over
	frequenciesBlock = "frequencies" // see Frequencies
	picksBlock       = "picks"       // the same
)
