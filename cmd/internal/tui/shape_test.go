package tui

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/game"
)

func TestShapes(t *testing.T) {
	for text, want := range map[string]string{
		" 4 ": "____", "3 2": "___ __", "(3, 2)": "___ __", "2-2": "__-__", "3'1": "___'_",
		"?? ?": "__ _", "...": "___", "_2_2": "_2_2", "_ p p _ e": "_pp_e",
	} {
		board, err := parseShape(game.English(), text, 6, game.Rules{})
		if assert.NoError(t, err, text) {
			assert.Equal(t, want, board.Pattern(), text)
		}
	}
}

func TestBadShapes(t *testing.T) {
	for text, cause := range map[string]string{
		"": "number of letters", "apple": "number of letters", "-3": "number of letters", "3.5": "number of letters",
		"0": "from 1 to 64", "3 65": "not 65", "99999999999999999999": "from 1 to 64",
		"60 60 60 60 60": "256", "_ж": "ж",
	} {
		_, err := parseShape(game.English(), text, 6, game.Rules{})
		assert.ErrorContains(t, err, cause, text)
	}
}
