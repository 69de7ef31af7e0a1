package web

import (
	"context"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/hangman/hangman/game"
)

func TestPageInABrowser(t *testing.T) {
	browser := startBrowser(t)
	site := startServer(t, optionsFor(fakeSolver{}))
	for name, c := range map[string]struct {
		fragment string
		width    int64
		check    func(*testing.T, tab)
	}{
		"mouse":    {"", 1100, checkHintByMouse},
		"keyboard": {"#board=__-__", 1100, checkHintByKeyboard},
		"errors":   {"#board=_p&wrong=P", 1100, checkErrorsCanBeMended},
		"watch":    {"#watch=Ab", 1100, checkWatch},
		"markup":   {"#board=" + url.QueryEscape(markup+"_"), 1100, checkMarkupStaysText},
		"phone":    {"#board=" + strings.Repeat("_", 45) + "+___", 320, checkPhoneNeedsNoSideways},
	} {
		t.Run(name, func(t *testing.T) { c.check(t, openTab(browser, t, site+"/"+c.fragment, c.width, 800)) })
	}
	t.Run("slow reply", func(t *testing.T) { checkSlowReplyIsDropped(browser, t) })
}

func checkHintByMouse(t *testing.T, p tab) {
	p.expect("#headline", "No board yet")
	p.typeInto("#typed", "? P P ? E")
	p.expect("#words", "appae listed 60% zppze made up <1%")
	p.expect("#letters", "a 50% b 33%")
	p.expect("#facts", "80%")
	p.expect("#stage", "fake")

	p.click(`#keys [value="a"]`)
	p.click(`#keys [value="ñ"]`)
	p.click(`#keys [value="p"]`) // revealed, so it cannot be wrong
	p.expect("#lives", "4 lives left")
	assert.Equal(t, "6", p.eval(`document.querySelectorAll("#gallows .drawn").length`))

	p.do(chromedp.Reload())
	p.expect("#headline", "Guess “b”")
	p.expect("#lives", "4 lives left")
	p.click("#confirm")
	p.expect("#confirm", "No “c”")
	p.click(`#board [value="3"]`)
	p.click("#confirm")
	p.expect("#confirm", "No “d”")
	assert.Equal(t, "#pattern=_ppce&wrong=ab%C3%B1", p.eval("location.hash"))

	p.eval("history.back()")
	p.expect("#confirm", "No “c”")
	p.click("#clear")
	p.expect("#headline", "No board yet")
	assert.Empty(t, p.eval("location.hash"))
}

func checkHintByKeyboard(t *testing.T, p tab) {
	p.expect("#headline", "Guess “a”")
	// Past Clear to the blanks, and from any blank straight to the button.
	p.typeInto("#typed", "\t\t "+kb.ArrowRight+kb.ArrowRight+" \t\r")
	p.expect("#board", "a - a")
	p.do(chromedp.KeyEvent("\tB"))
	p.expect("#headline", "Guess “c”")
	assert.Equal(t, "b", p.eval("document.activeElement.value"))

	p.typeInto("#clear", "\t "+kb.ArrowLeft+" \t\r")
	p.expect("#detail", "“ac-ac”, with 1 miss")
	p.do(chromedp.Reload())
	p.expect("#headline", "Solved") // the hyphen has not become a blank
}

func checkErrorsCanBeMended(_ *testing.T, p tab) {
	p.expect("#error", "both revealed and wrong")
	p.click(`#keys [value="p"]`)
	p.expect("#headline", "Guess “a”")
	p.typeInto(`#keys [value="a"]`, "abcdef")
	p.expect("#headline", "Out of lives")
}

func checkWatch(t *testing.T, p tab) {
	p.expect("#detail", "“ab”, with 0 misses")
	p.click("#back")
	p.expect("#step", "Guess 1: “a” hit")
	p.click("#hint-mode")
	p.expect("#headline", "No board yet")
	p.click("#watch-mode")

	// In one go, so that no guess can come before the pause.
	p.eval(`(secret.value = "zoo", secret.form.requestSubmit(), pause.click())`)
	p.expect("#words", "aaa")
	assert.Equal(t, "#watch=zoo", p.eval("location.hash"))
	for _, letter := range "abcdef" {
		p.click("#next")
		p.expect("#step", "“"+string(letter)+"” missed")
	}
	p.expect("#detail", "The secret was “zoo”")
	p.expect("#board", "z o o")
}

const markup = "</div><script>alert(1)</script><img>"

func checkMarkupStaysText(t *testing.T, p tab) {
	p.expect("#words", markup+"z")
	assert.Equal(t, "0", p.eval(`document.querySelectorAll("main script, main img").length`))
}

func checkPhoneNeedsNoSideways(t *testing.T, p tab) {
	p.expect("#headline", "Guess “a”")
	assert.Equal(t, "true", p.eval("document.documentElement.scrollWidth <= document.documentElement.clientWidth"))
}

func checkSlowReplyIsDropped(browser context.Context, t *testing.T) {
	asked, release := make(chan struct{}), make(chan struct{})
	site := startServer(t, optionsFor(fakeSolver{before: func(board game.Board) error {
		if board.Wrong().Len() == 1 {
			close(asked)
			<-release
		}
		return nil
	}}))
	p := openTab(browser, t, site+"/#board=__", 1100, 800)
	p.expect("#headline", "Guess “a”")
	p.click(`#keys [value="a"]`)
	<-asked
	p.click(`#keys [value="b"]`)
	p.expect("#headline", "Guess “c”")
	close(release)
	p.click(`#keys [value="c"]`)
	p.expect("#lives", "3 lives left")
}
