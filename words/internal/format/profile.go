package format

import (
	"slices"
	"strings"
)

// profile describes how some lines split at a separator. It is used to tell apart a table, a list with several entries
// on each line, and phrases that merely hold punctuation.
type profile struct {
	lines  int         // all lines
	parted int         // lines with several cells
	padded int         // lines with one cell and a separator after it
	first  Entry       // the first line with several cells
	widths map[int]int // how many lines have each number of cells
	widest int         // the most cells in a line

	holes      int // lines with an empty cell
	phrases    int // lines with a space in any cell
	unfinished int // lines that end in the separator

	// The remaining fields count only lines with several cells.
	numbered     int // a cell is a number
	prose        int // a space follows a comma or semicolon
	firstPhrases int // the first cell has a space
	clues        int // the second cell has a space
	named        int // the first cell looks like a category's name
	stopShort    int // the line does not end in the separator, though the next line follows directly
}

func profileOf(lines []Entry, split splitter) profile {
	p := profile{lines: len(lines), widths: map[int]int{}}
	for i, line := range lines {
		cells := split.split(line.Text[:min(len(line.Text), MaxLineBytes)])
		ends := strings.HasSuffix(line.Text, split.separator)
		p.widths[len(cells)]++
		p.widest = max(p.widest, len(cells))
		p.unfinished += count(ends)
		p.holes += count(slices.Contains(cells, ""))
		p.phrases += count(slices.ContainsFunc(cells, hasSpace))
		if len(cells) < 2 {
			p.padded += count(ends)
			continue
		}
		if p.parted++; p.parted == 1 {
			p.first = line
		}
		p.numbered += count(slices.ContainsFunc(cells, isNumber))
		p.prose += count(isProse(line.Text))
		p.firstPhrases += count(hasSpace(cells[0]))
		p.clues += count(hasSpace(cells[1]))
		p.named += count(strings.HasSuffix(cells[0], "s") || isCapital(cells[0]) && !isCapital(cells[1]))
		p.stopShort += count(!ends && i+1 < len(lines) && lines[i+1].Line == line.Line+1)
	}
	return p
}

// isTable reports whether the separator parts columns, and is not just punctuation in some phrases.
func (p profile) isTable(separator string, isSpreadsheet bool) bool {
	isUsual := p.parted > 0 && 2*(p.parted+p.padded) > p.lines
	if separator == "\t" || separator == clueSeparator { // in a list of words, only some may have a clue
		amongWords := separator == "\t" || 5*(p.phrases-p.parted) <= p.lines-p.parted || 2*p.parted == p.lines
		return isUsual || p.clues > 0 && p.clues == p.parted && amongWords
	}
	onSomeLines := p.widths[p.widest] < p.parted || p.parted < p.lines && 2*p.firstPhrases > p.parted
	isPunctuation := !isSpreadsheet && onSomeLines && 2*p.prose >= p.parted && 2*p.numbered < p.parted
	return isUsual && !isPunctuation
}

// wraps reports whether the lines are one list of words wrapped over several lines, so that every cell is an entry.
// Such lines end in the separator, except at the end of a group. Or else they hold many single words, and differ in
// how many.
func (p profile) wraps() (bool, error) {
	const manyWords = 5 // more than the columns of most tables
	switch {
	case p.holes > 0 || 4*p.numbered > p.lines:
		return false, nil
	case p.stopShort == 0 && 3*p.unfinished >= p.lines: // each group may have a title and a last line
		isPadded := p.unfinished == p.lines && p.prose == 0 && (p.phrases > 0 || len(p.widths) == 1 && p.widest < manyWords)
		return !isPadded, nil // as a spreadsheet pads every row to one width
	case p.phrases > 0 || p.widest < manyWords || 4*p.widths[commonest(p.widths)] >= 3*p.lines:
		return false, nil
	case 2*p.named > p.lines || p.prose == 0:
		return false, errCategoryOrWord(p.first)
	}
	return true, nil
}

// isProse reports whether a line has a space after a separator, as people write it and programs do not.
func isProse(line string) bool { return strings.Contains(line, ", ") || strings.Contains(line, "; ") }

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// commonest returns the number that was counted most often, and of equals the largest.
func commonest(counts map[int]int) (best int) {
	for number, times := range counts {
		if times > counts[best] || times == counts[best] && number > best {
			best = number
		}
	}
	return best
}
