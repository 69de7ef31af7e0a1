package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/hangman/hangman/ensemble/internal/lab"
	"github.com/hangman/hangman/ensemble/internal/prior"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/spelling/kneserney"
)

// fewestWords is the smallest sample that a mixture is fitted on. A smaller one would mostly fit its noise.
const fewestWords = 200

// samples are the words that one set of shares is fitted on.
type samples struct{ alone, inPhrase sample }

// fitShares fits mixtures to files of secrets, each named as CODE=PATH, and rewrites the file of shares.
// The secrets of languages that use the same set are pooled.
func fitShares(files []string, sharesPath string) error {
	var sets map[language.SharesName]language.Shares
	lab.Check(json.Unmarshal(lab.Must(os.ReadFile(sharesPath)), &sets))
	pooled := map[language.SharesName]*samples{}
	for _, file := range files {
		code, path, err := splitNamedFile(file)
		if err != nil {
			return err
		}
		lang := lab.Must(language.Of(lab.Must(folders.Load(code))))
		if pooled[lang.Shares] == nil {
			pooled[lang.Shares] = new(samples)
		}
		pooled[lang.Shares].add(lang, readSecrets(path, lang.List.Alphabet()))
	}
	for name, s := range pooled {
		log.Printf("the set %q: %d words alone, and %d in phrases; a mixture with under %d stays as it is", name, s.alone.size, s.inPhrase.size, fewestWords)
		shares := sets[name]
		if s.alone.size >= fewestWords {
			s.alone.fit(&shares.Alone)
		}
		if s.inPhrase.size >= fewestWords {
			s.inPhrase.fit(&shares.InPhrase)
		}
		sets[name] = shares
	}
	return writeJSON(sharesPath, sets, "\t")
}

// splitNamedFile takes CODE=PATH apart.
func splitNamedFile(file string) (code, path string, err error) {
	code, path, found := strings.Cut(file, "=")
	if !found {
		err = errors.New("name a file of secrets with its language, as in en=secrets.txt")
	}
	return code, path, err
}

// readSecrets reads a secret from each line, as it is played. It keeps repeats, which say what setters favour.
func readSecrets(path string, alphabet game.Alphabet) (secrets []string) {
	text := lab.Must(os.ReadFile(path))
	for line := range strings.Lines(string(text)) {
		g, err := game.New(alphabet, strings.TrimSpace(line), game.DefaultLives)
		if err != nil {
			log.Printf("%s: skipped %q: %v", path, line, err)
			continue
		}
		secrets = append(secrets, g.Secret())
	}
	return secrets
}

// add sorts the words of some secrets by their roles.
func (s *samples) add(lang *language.Language, secrets []string) {
	var alone, inPhrase []prior.Text
	for _, secret := range secrets {
		if lang.Clitics != nil && strings.ContainsAny(secret, "'’") {
			continue // the language takes "don't" as one word, and a text has it as two
		}
		text := prior.ReadText(lang.List.Alphabet(), secret)
		if len(text.Shape) == 1 {
			alone = append(alone, text)
			continue
		}
		inPhrase = slices.AppendSeq(inPhrase, text.Words())
	}
	spelling := kneserney.New(lang.List, "")
	s.alone.add(lang, lang.Alone.NewWords, spelling, alone)
	s.inPhrase.add(lang, lang.InPhrase.NewWords, spelling, inPhrase)
}
