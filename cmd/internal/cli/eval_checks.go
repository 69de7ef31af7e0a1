package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/cmd/internal/outfile"
)

// solverName has no space or slash, so that a command that holds = is not taken for NAME=COMMAND.
var solverName = regexp.MustCompile(`^[\pL\pN_.+-]+$`)

func (o *evalOptions) parseStrategies() error {
	o.match.ProgramsOnly = o.strategies == noStrategy
	if o.match.ProgramsOnly && o.solvers == nil {
		return fmt.Errorf("--strategy %s leaves nobody to play: add a --solver", noStrategy)
	}
	if o.match.ProgramsOnly || o.strategies == "" {
		return nil
	}
	for name := range strings.SplitSeq(o.strategies, ",") {
		name = strings.TrimSpace(name)
		if err := checkStrategy(name); err != nil {
			return err
		}
		o.match.Strategies = distinct(append(o.match.Strategies, name))
	}
	return nil
}

func (o *evalOptions) parseSolvers() error {
	for _, value := range o.solvers {
		name, command, _ := strings.Cut(value, "=")
		if !solverName.MatchString(name) || strings.TrimSpace(command) == "" {
			return fmt.Errorf("--solver takes NAME=COMMAND with a name of one word, such as 'mine=python3 solver.py', not %q", value)
		}
		if slices.ContainsFunc(o.match.Programs, func(p match.Player) bool { return p.Name == name }) {
			return fmt.Errorf("--solver: the name %s is given twice", name)
		}
		program := match.Player{Name: name, Command: command}
		if err := program.CheckDoesNotRead(o.trainSets); err != nil && o.testSet == "" {
			return err
		}
		o.match.Programs = append(o.match.Programs, program)
	}
	return nil
}

func (o *evalOptions) checkFiles(a *app) error {
	switch {
	case o.prefer != "" && o.testSet == "":
		return errors.New("--prefer needs a --test-set: it could show the solver words that are held out")
	case (o.solver.Category != "" || o.solver.Clue != "" || o.match.WithCategories || o.match.WithClues) && o.testSet == "":
		return errors.New("a category or a clue needs a --test-set: it could show the solver words that are held out")
	case o.solver.Category != "" && o.match.WithCategories:
		return errors.New("give --category or --with-categories, not both")
	case o.solver.Earlier != nil:
		return errors.New("eval takes no --earlier: give --with-earlier, and each game is told the secrets before it")
	case o.solver.Clue != "" && o.match.WithClues:
		return errors.New("give --clue or --with-clues, not both")
	}
	return a.files().Check(a.inputs, o.results.force, outfile.Log("--log", o.log), outfile.Report("--report", o.results.report))
}
