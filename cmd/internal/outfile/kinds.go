package outfile

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Output is a file that a flag asks for.
type Output struct {
	Flag string
	Path string // "": the flag was not given

	kind string // as in "it is not an eval log"
	// recognises reports whether a file that starts with these bytes is of this kind, whichever release wrote it. If it
	// is nil, the caller decides what may be replaced.
	recognises func(start []byte) bool
	// misnamed says what is wrong with the name's ending, if anything.
	misnamed error
	// grows says that the output is written through [Files.Grow].
	grows bool
}

var (
	logSignature    = regexp.MustCompile(`^\{"strategy":".*?","secret":"`)
	reportSignature = regexp.MustCompile(`^<!doctype html>(?s:.*)<title>Hangman evaluation`)
	curveSignature  = regexp.MustCompile(`<svg (?s:.*)>guesser: training loss<`)
)

// isCurve recognises a learning curve: an SVG by its first panel's title, and a PNG by its unusual size in pixels.
func isCurve(start []byte) bool {
	picture, err := png.DecodeConfig(bytes.NewReader(start))
	return curveSignature.Match(start) || err == nil && picture.Width == 1433 && picture.Height == 800
}

// signatureBytes is enough of a file's start to hold its signature.
const signatureBytes = 256 << 10

// Log is the file of eval --log. People name logs freely, so only an ending that promises another format is refused.
func Log(flag, path string) Output {
	out := Output{Flag: flag, Path: path, kind: "a log of hangman eval", recognises: logSignature.Match, grows: true}
	if endsIn(path, ".csv", ".tsv", ".xlsx", ".parquet", ".html", ".htm", ".pdf", ".png", ".svg", ".gz", ".zip", ".safetensors") {
		out.misnamed = errors.New("a log holds JSON lines: end its name in .jsonl")
	}
	return out
}

// Report is the web page of --report.
func Report(flag, path string) Output {
	out := Output{Flag: flag, Path: path, kind: "a report of hangman", recognises: reportSignature.Match}
	if !endsIn(path, ".html", ".htm", "") {
		out.misnamed = errors.New("a report is a web page: end its name in .html")
	}
	return out
}

// Curve is the picture of train-lstm --curve.
func Curve(flag, path string) Output {
	out := Output{Flag: flag, Path: path, kind: "a learning curve of hangman", recognises: isCurve}
	if !endsIn(path, ".png", ".svg") {
		out.misnamed = errors.New("a learning curve is a picture: end its name in .png or .svg")
	}
	return out
}

// Checkpoint is the file of train-lstm --out. Its kind is not checked here, since the trainer itself refuses to replace
// any file unless asked to.
func Checkpoint(flag, path string) Output { return Output{Flag: flag, Path: path} }

// blame puts the output's flag before an error's text. It returns nil if err is nil.
func (o Output) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", o.Flag, err)
}

func endsIn(path string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

// checkKind returns the refusal if there is a file at the path that is neither empty nor of the output's kind.
func (o Output) checkKind(path string, refusal error) error {
	file, err := os.Open(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, signatureBytes))
	if err != nil || len(start) == 0 || o.recognises(start) {
		return err
	}
	return refusal
}
