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

// languageGuard is what the default player is held to in one built-in language. Its secrets were written for
// this test, and commas part them.
type languageGuard struct {
	// words ends with one that the language lacks. The animals are played with their category.
	words, phrases, category, animals string
	// signature pins the moves: see [TestSignature].
	signature string
	// mostMisses bounds the mean misses on a part of the deck. It is about 0.1 above the player's.
	mostMisses float64
}

var languageGuards = map[string]languageGuard{
	"en": {"jug,window,rhythm,zorbling", "the cat's out of the bag,salt & pepper,new york", "animals", "yak,otter,polar bear", "403 moves, 0f45168b", 2.34},
	"de": {"Uhr,Straße,Gemüse,Quarkelei", "wie geht's dir,der frühe Vogel", "Tiere", "Igel,Fuchs,Möwe", "327 moves, a04b3fd0", 2.13},
	"es": {"luz,montaña,camión,zurbileta", "de vez en cuando,la casa de papel", "animales", "oso,jirafa,búho", "338 moves, b61fb1f3", 1.91},
	"fr": {"jus,fenêtre,château,zorbiller", "l'eau de la rivière,c'est la vie", "animaux", "loup,hibou,zèbre", "310 moves, bee41df1", 1.84},
	"it": {"blu,finestra,città,zorbellare", "un bicchiere d'acqua,la dolce vita", "animali", "gufo,volpe,zebra", "345 moves, 979ac0d3", 1.72},
	"nl": {"ijs,fiets,sleutel,zorbelen", "'s avonds laat,de kat uit de boom", "dieren", "uil,vos,egel", "330 moves, 649323b7", 2.12},
	"pl": {"sól,książka,źródło,żurbelka", "nie ma za co,dzień dobry", "zwierzęta", "jeż,wilk,żubr", "324 moves, 8cf5bf2a", 2.41},
	"pt": {"luz,janela,coração,zurbilhar", "um copo d'água,de vez em quando", "animais", "boi,coruja,leão", "291 moves, f6c2900f", 1.81},
	"ru": {"чай,ёлка,подъезд,журбелка", "ни пуха ни пера,доброе утро", "животные", "ёж,волк,белка", "327 moves, ea802eff", 2.54},
}

// TestBuiltinLanguages guards what users get when they choose nothing but a language.
func TestBuiltinLanguages(t *testing.T) {
	for _, code := range languages.Codes() {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			guard, found := languageGuards[code]
			require.True(t, found, "every language needs a row in languageGuards")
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
		add(Call{Secret: secret}, g.words, g.phrases)
	}
	add(Call{Category: g.category}, g.animals, g.phrases)

	likely := strings.ReplaceAll(g.animals+","+g.phrases, ",", "\n")
	preferred, err := words.Read(strings.NewReader(likely), "preferred", words.Options{Alphabet: solver.Alphabet()})
	require.NoError(t, err)
	add(Call{Prefer: preferred}, g.animals, g.phrases, g.words)
	assert.Equal(t, g.signature, signatureOf(outcomes))
}

// checkStrength plays the deck, from which no number of the player was fitted. A word's hash decides whether it is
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
	assert.Less(t, float64(misses)/float64(len(secrets)), g.mostMisses)
}

func TestSignatureInAnotherAlphabet(t *testing.T) {
	skipUnlessAMD64(t)
	list, err := folders.Load("es")
	require.NoError(t, err)
	accented, err := game.NewAlphabet("a-zñáéíóúü")
	require.NoError(t, err)
	list, err = language.OnKeys(list, accented)
	require.NoError(t, err)
	solver, err := New(Options{List: list})
	require.NoError(t, err)
	outcomes := play(t, solver, Call{}, "luz", "camión", "pingüino", "árbol", "el día de mañana", "qué será")
	outcomes = append(outcomes, play(t, solver, Call{Category: "animales"}, "búho", "león")...)
	assert.Equal(t, "63 moves, 111486d9", signatureOf(outcomes))
}
