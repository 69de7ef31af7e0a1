package match

import (
	"slices"

	"github.com/hangman/hangman/internal/language/folders"
	"github.com/hangman/hangman/internal/language/languages"
	"github.com/hangman/hangman/words"
)

// MaskOffensive masks the words in the summary that are offensive in the runs' languages. A user's own list has no
// language, so its secrets stay unmasked, as they do in eval.
func (s *Summary) MaskOffensive(runs []*Run) error {
	unmasked := slices.DeleteFunc(slices.Clone(runs), func(r *Run) bool { return r.Lang == ownList })
	for _, code := range languages.Codes() {
		if !slices.ContainsFunc(unmasked, func(r *Run) bool { return r.Lang == code || !r.namesLanguage() }) {
			continue
		}
		list, err := folders.Load(code)
		if err != nil {
			return err
		}
		// A run that names no language is taken to be in the first one that knows most of its secrets.
		isIn := func(r *Run) bool { return r.Lang == code || !r.namesLanguage() && list.ContainsMost(r.secrets) }
		if slices.ContainsFunc(unmasked, isIn) {
			s.mask(list)
			unmasked = slices.DeleteFunc(unmasked, isIn)
		}
	}
	return nil
}

// namesLanguage reports whether the log names a language that is built in here.
func (r *Run) namesLanguage() bool { return slices.Contains(languages.Codes(), r.Lang) }

func (s *Summary) mask(list *words.List) {
	for _, player := range s.Strategies {
		for i, secret := range player.Examples {
			player.Examples[i] = list.Mask(secret)
		}
	}
	for i := range s.Hardest {
		s.Hardest[i].mask(list)
	}
}

// mask masks the secret if it is offensive, along with the same positions on its boards. It masks offensive rivals too.
func (w *HardWord) mask(list *words.List) {
	secret, masked := []rune(w.Secret), []rune(list.Mask(w.Secret))
	w.Secret = string(masked)
	for b, board := range w.Boards {
		cells := []rune(board)
		for i := range min(len(cells), len(secret)) {
			if cells[i] == secret[i] {
				cells[i] = masked[i]
			}
		}
		w.Boards[b] = string(cells)
	}
	for _, rivals := range w.Rivals {
		for i := 0; rivals != nil && i < len(rivals.Words); i++ {
			rivals.Words[i].Text = list.Mask(rivals.Words[i].Text)
		}
	}
}
