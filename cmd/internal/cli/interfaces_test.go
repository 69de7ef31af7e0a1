package cli

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/words"
)

func TestEveryFieldOfARequestHasAFlag(t *testing.T) {
	onlyInJSON := []string{"hint id", "hint pattern", "hint board", "hint guessed", "pick id", "pick top"}
	for command, route := range map[string]string{"hint": service.RouteHint, "pick": service.RoutePick} {
		cmd, _, err := newRootCommand(&app{}).Find([]string{command})
		require.NoError(t, err)
		for _, field := range reflect.VisibleFields(service.Routes[route].Request) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name == "" || name == "-" || slices.Contains(onlyInJSON, command+" "+name) {
				continue
			}
			flag := strings.ReplaceAll(name, "_", "-")
			singular := strings.TrimSuffix(flag, "s") // as a repeatable flag is
			assert.True(t, cmd.Flag(flag) != nil || cmd.Flag(singular) != nil, "%s has no --%s", command, flag)
		}
	}
}

func TestEveryInterfaceGivesTheSameAnswer(t *testing.T) {
	path := writeList(t, strings.Fields("elephant umbrella strasse apollo mouse house"))
	list, err := words.ReadFile(path, words.Options{})
	require.NoError(t, err)
	solver, err := ensemble.New(ensemble.Options{List: list, Strategy: "ngram"})
	require.NoError(t, err)
	page := service.New(service.Config{Default: solver, Top: 6})
	flags := []string{"hint", "--train-set", path, "--strategy", "ngram", "--top", "6"}

	for _, c := range []struct{ board, wrong, lastNote string }{
		{"e_ep_ant", "l", "no_miss"},
		{"_mbr_lal", "", "misplaced"},
		{"s_raß_", "", "letter_takes_cells"},
		{"ap_ll_ 13", "", "number_in_secret"},
	} {
		request, err := json.Marshal(map[string]string{"board": c.board, "wrong": c.wrong})
		require.NoError(t, err)
		_, streamed, _ := runCommand(t, string(request), append(flags, "--stream")...)
		want := decodeLines[answer.Answer](t, streamed)[0]
		require.NotEmpty(t, want.Notes, streamed)
		assert.EqualValues(t, c.lastNote, want.Notes[len(want.Notes)-1].Code)

		_, oneShot, _ := runCommand(t, "", append(flags, c.board, "--wrong", c.wrong, "--json")...)
		assert.Equal(t, streamed, oneShot)

		_, text, _ := runCommand(t, "", append(flags, c.board, "--wrong", c.wrong)...)
		assert.Equal(t, hintText(want, false), text)

		view := decodeLines[service.View](t, string(page.Call(t.Context(), "page/board", request).JSON))[0]
		assert.Equal(t, &want, view.Answer)

		guess, err := solver.Hint(c.board, c.wrong)
		require.NoError(t, err)
		assert.Equal(t, want.Note, guess.Note)
	}
}
