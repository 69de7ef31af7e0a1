package lang_test

import (
	"fmt"
	"log"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/words"
	"github.com/hangman/hangman/words/lang/fr"
)

func Example() {
	list, err := fr.List()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(list.Language(), list.Alphabet().Fold("Élève"))
	// Output: fr eleve
}

func TestAProgramLinksOnlyTheLanguagesThatItImports(t *testing.T) {
	public := []string{"../../checkpoints", "../../ensemble", "../../game", "../../host", "../../lstm", "../../ngram", "../../simgames", "../../words"}
	args := append([]string{"list", "-deps", "-f", "{{.Name}} {{.EmbedFiles}}", "./fr"}, public...)
	embedded, err := exec.CommandContext(t.Context(), "go", args...).Output()
	require.NoError(t, err)
	var linked []string
	for line := range strings.Lines(string(embedded)) {
		if name, files, _ := strings.Cut(line, " "); strings.Contains(files, "layer.bin") {
			linked = append(linked, name)
		}
	}
	assert.ElementsMatch(t, []string{"en", "fr"}, linked)
	assert.Equal(t, []string{"en/list.bin"}, regexp.MustCompile(`\w+/\w+\.bin`).FindAllString(string(embedded), -1))
}

// This program imports French, and so has its notice beside that of English.
func Example_notices() {
	notices := words.Notices()
	for _, credit := range []string{"SCOWL", "wordfreq", "WordNet 3.0", "naughty-words", "The French word list", "plWordNet"} {
		fmt.Println(credit, strings.Contains(notices, credit))
	}
	// Output:
	// SCOWL true
	// wordfreq true
	// WordNet 3.0 true
	// naughty-words true
	// The French word list true
	// plWordNet false
}
