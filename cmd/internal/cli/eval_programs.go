package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/external"
	"github.com/hangman/hangman/cmd/internal/report"
)

// defaultSolverTimeout lets a script import a large library and load its model before its first answer.
const defaultSolverTimeout = 30 * time.Second

// solverName has no space or slash, so that a command that holds = is not taken for NAME=COMMAND.
var solverName = regexp.MustCompile(`^[\pL\pN_.+-]+$`)

// programFlags name other programs for eval to referee.
type programFlags struct {
	values  []string
	timeout time.Duration
	list    []report.Player // set by parse
	// trainFile is the temporary file that stands for {train}, or "" while there is none.
	trainFile string
}

func (f *programFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.values, "solver", nil, "referee `NAME=COMMAND`, a program that answers as hint --stream does; repeatable;\n"+
		trainPlaceholder+" in it becomes a file of the words that our strategies learn from")
	cmd.Flags().DurationVar(&f.timeout, "solver-timeout", defaultSolverTimeout, "stop if a --solver takes longer than `TIME` for one answer")
	completeWith(cmd, "solver")
	completeWith(cmd, "solver-timeout")
}

func (f *programFlags) parse() error {
	if f.timeout <= 0 {
		return inputErrorf("--solver-timeout must be more than 0, not %v", f.timeout)
	}
	for _, value := range f.values {
		name, command, _ := strings.Cut(value, "=")
		if !solverName.MatchString(name) || strings.TrimSpace(command) == "" {
			return inputErrorf("--solver takes NAME=COMMAND with a name of one word, such as 'mine=python3 solver.py', not %q", value)
		}
		if f.has(name) {
			return inputErrorf("--solver: the name %s is given twice", name)
		}
		f.list = append(f.list, report.Player{Name: name, Command: command})
	}
	return nil
}

func (f *programFlags) has(name string) bool {
	return slices.ContainsFunc(f.list, func(p report.Player) bool { return p.Name == name })
}

// start runs the programs and enters them in the match. Each plays one game at a time.
func (f *programFlags) start(a *app, m *match) error {
	for _, player := range f.list {
		command, err := f.withTrainFile(player.Command, m.train)
		if err != nil {
			return fmt.Errorf("writing %s for %s: %w", trainPlaceholder, player.Name, err)
		}
		program, err := external.Start(external.Options{Command: command, Lives: m.rules.Lives, Timeout: f.timeout, Stderr: a.err})
		if err != nil {
			return fmt.Errorf("starting %s: %w", player.Name, err)
		}
		m.players = append(m.players, &contestant{Player: player, guess: program.Ask, program: program, threads: 1})
	}
	return nil
}
