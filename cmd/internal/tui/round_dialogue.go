package tui

import (
	"slices"
	"strconv"
	"strings"
)

const (
	letterHelp = "answer with its positions (such as 2 5), or no, undo or quit"
	wordHelp   = "answer yes or no, or undo or quit"
)

func (r *round) prompt() string {
	if !r.started() {
		return r.firstQuestion() + "\n"
	}
	hint := r.now().hint
	lines := slices.Concat(boardLines(r.now().board, r.Look), outlook(hint), notes(hint))
	askLetter := r.letterQuestion() + " [positions, no, undo, quit]\n"
	switch {
	case !r.solving():
		lines = append(lines, askLetter)
	case r.Scripted:
		lines = append(lines, r.wordQuestion()+" [yes, wrong] Or answer for this letter:", askLetter)
	default:
		lines = append(lines, r.wordQuestion()+" [yes, no, undo, quit]\n")
	}
	return strings.Join(lines, "\n")
}

// obey applies one line. An empty line is not a miss: a stray Enter must not cost a life.
func (r *round) obey(typed string) error {
	line := strings.ToLower(typed)
	no := slices.Contains([]string{"n", "no", "0", "-"}, line)
	switch {
	case line == "q" || line == "quit":
		return errQuit
	case line == "u" || line == "undo":
		return r.undo()
	case !r.started():
		return r.start(typed)
	case r.solving() && (line == "y" || line == "yes"):
		return r.replyToWord(true)
	case r.solving() && (line == "wrong" || no && !r.Scripted):
		return r.replyToWord(false)
	case r.solving() && !r.Scripted:
		return mistakef(wordHelp)
	case no:
		return r.reply(nil)
	}
	var numbers []int
	for field := range strings.FieldsFuncSeq(line, isSeparator) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return mistakef(letterHelp)
		}
		numbers = append(numbers, n)
	}
	if numbers == nil {
		return mistakef(letterHelp)
	}
	return r.reply(numbers)
}

func isSeparator(r rune) bool { return r == ' ' || r == '\t' || r == ',' }

// goOn starts another game, unless a script is answering: a script may be waiting for the program to end.
func (r *round) goOn() bool {
	if !r.Scripted {
		r.nextGame()
	}
	return !r.Scripted
}
