package tui

func (r *round) quitsOn(k key) bool { return k.name == "q" && r.started() }

func (r *round) paste(text string) {
	if !r.started() {
		r.shape.add(text)
	}
}

func (r *round) press(k key) error {
	switch {
	case !r.started() && k.name == "enter":
		return r.start(string(r.shape))
	case !r.started():
		r.shape.edit(k)
	case k.name == "u" || k.name == "backspace":
		return r.undo()
	case r.over() && k.name == "r":
		r.nextGame()
	case r.over():
	case r.solving():
		return r.pressAtWord(k)
	default:
		return r.pressAtLetter(k)
	}
	return nil
}

func (r *round) pressAtWord(k key) error {
	switch k.name {
	case "y":
		return r.replyToWord(true)
	case "n", "-":
		return r.replyToWord(false)
	}
	return mistakef("press y if that is the secret, or n if it is not")
}

// pressAtLetter handles a key while a letter is asked about. A miss has a key of its own, so that a repeated Enter
// costs no life.
func (r *round) pressAtLetter(k key) error {
	if err := r.marks.press(k); err != nil {
		return err
	}
	marked := r.marks.marked
	switch k.name {
	case "enter":
		if len(marked) == 0 {
			return mistakef("mark the letter's blanks with space, or press n if it is not there")
		}
		return r.reply(marked)
	case "n", "-":
		if len(marked) > 0 {
			return mistakef("some blanks are marked: press enter to confirm them, or unmark them first")
		}
		return r.reply(nil)
	}
	return nil
}
