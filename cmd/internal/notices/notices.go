// Package notices holds the licences and credits of everything that the programs link, data included.
// `make notices` writes them anew from the build.
package notices

import _ "embed" // for the text

//go:embed notices.txt
var text string

// Text returns the notices. One text serves every release target and the static site.
func Text() string { return text }
