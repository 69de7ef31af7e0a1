package lang_test

import (
	"fmt"
	"log"
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
	public := []string{"../../checkpoints", "../../ensemble", "../../game", "../../lstm", "../../ngram", "../../simgames", "../../words"}
	args := append([]string{"list", "-deps", "-f", "{{.EmbedFiles}}", "./fr"}, public...)
	embedded, err := exec.CommandContext(t.Context(), "go", args...).Output()
	require.NoError(t, err)
	assert.Equal(t, []string{"fr.words.gz"}, regexp.MustCompile(`\w+\.words\.gz`).FindAllString(string(embedded), -1))
}
