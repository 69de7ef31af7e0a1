package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/answer"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/language"
)

type categoriesOptions struct {
	listFlags
	json, all bool
}

func newCategoriesCommand(a *app) *cobra.Command {
	var opts categoriesOptions
	cmd := &cobra.Command{
		Use:   "categories [TEXT]",
		Short: "List the usual categories, or show how one is understood",
		Long: `List the usual categories of a language, with examples. The solver's --category takes these, and
any other text. The commands that pick a secret take only the categories that show a count.

With TEXT, show how that category is understood. With --train-set, list the categories in that file.`,
		Example: `  hangman categories
  hangman categories Disney villains
  hangman categories --lang de Hauptstädte`,
		Args: cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, strings.Join(args, " ")) },
	}
	opts.register(cmd)
	cmd.Flags().BoolVar(&opts.json, "json", false, "answer in JSON")
	cmd.Flags().BoolVar(&opts.all, "all", false, "list every collection that the solver knows, and not only the usual categories")
	return cmd
}

func (o *categoriesOptions) run(a *app, text string) error {
	categories, err := o.find(a, text)
	if err != nil {
		return err
	}
	if o.json {
		return writeJSON(a.out, map[string][]game.Category{"categories": categories})
	}
	for _, c := range categories {
		line := answer.Understood(c)
		if c.Picks > 0 {
			line += fmt.Sprintf(" (%d to pick from)", c.Picks)
		}
		if _, err := fmt.Fprintln(a.out, line); err != nil {
			return err
		}
	}
	return nil
}

// find returns the category that a text names or, if it is empty, all the usual ones.
func (o *categoriesOptions) find(a *app, text string) ([]game.Category, error) {
	list, err := o.loadList(a)
	if err != nil {
		return nil, err
	}
	lang, err := language.Of(list)
	if err != nil {
		return nil, err
	}
	if text != "" {
		told := language.Told{Category: text}
		if err := told.Check(); err != nil {
			return nil, inputError(err)
		}
		return []game.Category{lang.Understand(told).Category}, nil
	}
	listing := lang.Categories
	if o.all {
		listing = lang.Collections
	}
	if all := listing(); len(all) > 0 {
		return all, nil
	}
	return nil, inputErrorf(`%s has no column called "category"`, o.source())
}
