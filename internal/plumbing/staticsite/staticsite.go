// Package staticsite lets the solver of the static site do without its data until a board needs it.
//
// That site's build embeds empty files in place of the large ones, and sets [Page]. In every other program
// the data is embedded, and nothing here does anything.
package staticsite

// Page is the web page around the solver, if there is one. It is set before anything else runs.
var Page interface {
	// Fetch waits for one of the site's files. If that cannot be had, the page stops the solver.
	Fetch(name string) []byte
	// Building tells the person that a large table is being built.
	Building()
}

// The names of the files that all languages share.
const (
	Networks = "networks"
	Senses   = "senses"
)

// Deck is the name of the loaded language's deck. It has no file of its own, since a person must be able to guess
// offline after one visit. It starts its language's file instead, and DeckEnd follows it.
const (
	Deck    = "deck"
	DeckEnd = "\x00"
)

// File returns embedded data or, on the static site, the file that stands in for it.
func File(name, embedded string) string {
	if Page == nil {
		return embedded
	}
	return string(Page.Fetch(name))
}

// Building tells the page, if there is one, that a large table is being built.
func Building() {
	if Page != nil {
		Page.Building()
	}
}
