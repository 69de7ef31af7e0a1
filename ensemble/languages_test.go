package ensemble

import (
	"hash/crc32"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/simgames"
	"github.com/hangman/hangman/words"
)

// languageGuard is a folder's guard.yaml: what the default player is held to in that language. Its secrets were
// written for this test, and commas part them.
type languageGuard struct {
	// Words ends with one that the language lacks. The Animals are played with their Category.
	Words, Phrases, Category, Animals string
	// Signature pins the moves: see [TestSignature].
	Signature string
	// MostMisses bounds the mean misses on a part of the deck. It is about 0.1 above the player's.
	MostMisses float64 `yaml:"most_misses"`
}

// TestBuiltinLanguages guards what users get when they choose nothing but a language.
func TestBuiltinLanguages(t *testing.T) {
	for _, code := range languages.Codes() {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			var guard languageGuard
			require.NoError(t, languages.ReadYAML(languages.Folder(code), "guard.yaml", &guard))
			list, err := folders.Load(code)
			require.NoError(t, err)
			solver, err := New(Options{List: list})
			require.NoError(t, err)
			t.Run("signature", func(t *testing.T) { guard.checkSignature(t, solver) })
			t.Run("strength", func(t *testing.T) { guard.checkStrength(t, solver) })
		})
	}
}

func (g languageGuard) checkSignature(t *testing.T, solver *Solver) {
	skipUnlessAMD64(t)
	var outcomes []simgames.Outcome
	add := func(call Call, secrets ...string) {
		outcomes = append(outcomes, play(t, solver, call, strings.Split(strings.Join(secrets, ","), ",")...)...)
	}
	for _, secret := range []Secret{SecretAny, SecretListed, SecretUnlisted, SecretTricky} {
		add(Call{Secret: secret}, g.Words, g.Phrases)
	}
	add(Call{Category: g.Category}, g.Animals, g.Phrases)

	likely := strings.ReplaceAll(g.Animals+","+g.Phrases, ",", "\n")
	preferred, err := words.Read(strings.NewReader(likely), "preferred", words.Options{Alphabet: solver.Alphabet()})
	require.NoError(t, err)
	add(Call{Prefer: preferred}, g.Animals, g.Phrases, g.Words)
	assert.Equal(t, g.Signature, signatureOf(outcomes))
}

// checkStrength plays the deck, whose words the collections hold, so its bound is no measure of other games. A word's hash decides whether it is
// played, so an edit of the deck leaves the rest of the sample as it is.
func (g languageGuard) checkStrength(t *testing.T, solver *Solver) {
	if testing.Short() {
		t.Skip("plays for some seconds")
	}
	deck, err := solver.Deck("")
	require.NoError(t, err)
	var secrets []string
	for _, entry := range deck {
		if crc32.ChecksumIEEE([]byte(entry.Secret))%4 == 0 {
			secrets = append(secrets, entry.Secret)
		}
	}
	require.Greater(t, len(secrets), 200)
	misses := 0
	for _, outcome := range play(t, solver, Call{Brief: true}, secrets...) {
		misses += outcome.Misses()
	}
	assert.Less(t, float64(misses)/float64(len(secrets)), g.MostMisses)
}

func TestSignatureInAnotherAlphabet(t *testing.T) {
	skipUnlessAMD64(t)
	list, err := folders.Load("es")
	require.NoError(t, err)
	accented, err := game.NewAlphabet("a-zñáéíóúü")
	require.NoError(t, err)
	list, err = language.InAlphabet(list, accented)
	require.NoError(t, err)
	solver, err := New(Options{List: list})
	require.NoError(t, err)
	outcomes := play(t, solver, Call{}, "luz", "camión", "pingüino", "árbol", "el día de mañana", "qué será")
	outcomes = append(outcomes, play(t, solver, Call{Category: "animales"}, "búho", "león")...)
	assert.Equal(t, "62 moves, 5d3ec190", signatureOf(outcomes))
}
