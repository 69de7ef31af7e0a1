package outfile

import (
	"image"
	"image/png"
	"io"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/report"
	"github.com/hangman/hangman/lstm"
)

func TestOnlyALearningCurveIsReplacedByOne(t *testing.T) {
	var files Files
	for _, name := range []string{"curve.png", "curve.svg"} {
		out := Curve("--curve", filepath.Join(t.TempDir(), name))
		var training report.Training
		for step := range 5000 {
			training.Add(lstm.Progress{Step: step, GuesserLoss: float64(step % 7), SpellerLoss: 1})
		}
		require.NoError(t, files.Write(out.Path, func(w io.Writer) error { return training.WriteCurve(w, name) }))
		require.NoError(t, files.Check(nil, false, out))

		require.NoError(t, files.Write(out.Path, func(w io.Writer) error {
			return png.Encode(w, image.NewGray(image.Rect(0, 0, 1440, 800)))
		}))
		require.ErrorContains(t, files.Check(nil, false, out), "is not a learning curve")
		assert.NoError(t, files.Check(nil, true, out))
	}
}
