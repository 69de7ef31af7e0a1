package web

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// TestScreenshot retakes the manual's picture of the page, with the built-in solver. From the root:
//
//	HANGMAN_SCREENSHOT=$PWD/docs/images/web.png go test ./cmd/internal/web -run TestScreenshot -count=1
func TestScreenshot(t *testing.T) {
	const (
		board         = "#board=_a_a__e&wrong=iot"
		width, height = 1080, 700
		scale         = 1.5
		lossless      = 100 // this quality selects PNG
	)
	path := os.Getenv("HANGMAN_SCREENSHOT")
	if path == "" {
		t.Skip("set HANGMAN_SCREENSHOT to the absolute path of a PNG file")
	}
	t.Setenv("HANGMAN_REQUIRE_BROWSER", "1")
	p := openTab(startBrowser(t), t, startServer(t, optionsFor(builtinSolver(t)))+"/"+board, width, height)
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale)))
	p.expect("#headline", "Guess")
	p.eval("document.getAnimations().forEach((animation) => animation.finish())")
	picture, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(lossless))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, picture, 0o666))
}
