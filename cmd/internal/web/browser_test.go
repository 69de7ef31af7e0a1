package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience bounds one step in the browser. It is long because only a failing test waits it out.
const patience = time.Minute

func findBrowser(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("HANGMAN_REQUIRE_BROWSER") == "1" {
		t.Fatal("HANGMAN_REQUIRE_BROWSER=1, but neither Chromium nor Chrome is on PATH")
	}
	t.Skip("neither Chromium nor Chrome is on PATH")
	return ""
}

// startBrowser runs a headless browser until the test ends.
func startBrowser(t *testing.T) context.Context {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t)),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it does not start otherwise
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(release)
	browser, _ := chromedp.NewContext(allocator)
	t.Cleanup(func() { assert.NoError(t, chromedp.Cancel(browser)) })
	require.NoError(t, chromedp.Do(browser))
	return browser
}

// tab drives one page as a person would.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// openTab also fails the test on an uncaught exception or a breach of the content security policy.
func openTab(browser context.Context, t *testing.T, url string, width, height int64) tab {
	ctx, closeTab := chromedp.NewContext(browser)
	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			if err == nil {
				// The browser logs each refused board; anything else is a fault.
				assert.Contains(t, fmt.Sprint(message), "status of 400")
			}
		}
	}()
	t.Cleanup(func() { closeTab(); <-read })
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(width, height), chromedp.Navigate(url))
	return p
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	require.NoError(p.t, chromedp.Do(ctx, actions...))
}

func (p tab) click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p tab) typeInto(selector, keys string) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS(selector)), chromedp.KeyEvent(keys))
}

func (p tab) eval(expression string) string {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	require.NoError(p.t, err)
	return value
}

// expect waits until an element is visible and its text, with white space collapsed, holds want.
func (p tab) expect(selector, want string) {
	p.t.Helper()
	const shows = `(selector, want) => {
		const element = document.querySelector(selector);
		return element?.checkVisibility() && element.innerText.replace(/\s+/g, " ").includes(want);
	}`
	err := chromedp.Do(p.ctx, chromedp.PollFunction[chromedp.Void](shows,
		chromedp.WithPollingArgs(selector, want), chromedp.WithPollingMutation(), chromedp.WithPollingTimeout(patience)))
	if err != nil {
		p.t.Fatalf("%s never showed %q: %v\nThe page:\n%s", selector, want, err, p.eval("document.body.innerText"))
	}
}
