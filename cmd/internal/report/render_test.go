package report

import (
	"bytes"
	"image/color"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hangman/hangman/cmd/internal/match"
	"github.com/hangman/hangman/lstm"
	"github.com/hangman/hangman/simgames"
)

func hostileSetup() match.Setup {
	return match.Setup{Planned: 9, Seed: 77, TestSet: "</div><script>\x1b[2J\t.txt"}
}

func TestText(t *testing.T) {
	var text strings.Builder
	require.NoError(t, WriteText(&text, fourGames(t, hostileSetup())))
	for _, want := range []string{
		"PARTIAL RESULTS: 4 of 9 games for each strategy, 2 lives\n",
		`</div><script>\x1b[2J\t.txt`,
		"0.250 0.750 (strong",
		"  Seed               77\n",
		"  Chance of winning  assumes that any word will do (strong)\n",
		"  70-80%  75.0 / 25.0 (8)  75.0 / 66.7 (9)\n",
		"  strong    3     75.0%     30.1 to 95.4  0.75    2.50 ms     later 55.6%, opening 44.4%\n",
		"  strong - weak  +50.00  -26.31 to +92.97  too close to call\n",
	} {
		assert.Contains(t, text.String(), want)
	}
}

func TestRareLongSecretsArePooled(t *testing.T) {
	s := results{match.Summary{Games: 1000, Strategies: make([]match.Player, 1)}}
	s.Strategies[0].ByLength = []simgames.Length{
		{Length: 3, Games: 5}, {Length: 4, Games: 975, Wins: 975, WinRate: 1}, {Length: 9, Games: 15, Wins: 15, WinRate: 1}, {Length: 20, Games: 5},
	}
	assert.Equal(t, [][]string{{"3", "5", "0.0%"}, {"4", "975", "100.0%"}, {"9+", "20", "75.0%"}}, s.lengthsTable().Rows)
}

func TestThinPointsShowTheirCounts(t *testing.T) {
	s := results{match.Summary{Games: 100, Strategies: make([]match.Player, 1)}}
	s.Strategies[0].ByLength = []simgames.Length{{Length: 3, Games: 7, Wins: 7}, {Length: 4, Games: 93}}
	s.Strategies[0].Calibration = []simgames.Tenth{{Moves: 2, Chance: 0.1}, {Moves: minSample, Chance: 0.9}}
	lengths := s.lengthsChart()
	assert.Equal(t, []tick{{0.25, "7"}}, lengths.Counts)
	assert.Equal(t, []bool{true, false}, []bool{lengths.Lines[0].Points[0].Thin, lengths.Lines[0].Points[1].Thin})
	points := s.calibrationChart(forecasts()[0]).Lines[0].Points
	assert.Equal(t, []string{"2", ""}, []string{points[0].Label, points[1].Label})
}

func TestManyLengthsShareColumns(t *testing.T) {
	s := results{match.Summary{Games: 40, Strategies: make([]match.Player, 1)}}
	for length := 5; length < 45; length++ {
		s.Strategies[0].ByLength = append(s.Strategies[0].ByLength, simgames.Length{Length: length, Games: 1})
	}
	counts := s.lengthsChart().Counts
	assert.Len(t, counts, 14)
	assert.Equal(t, []string{"3", "1"}, []string{counts[0].Label, counts[13].Label})
	assert.Less(t, counts[13].At, 1.0)
}

func TestPageIsSelfContainedAndKeepsTextAsText(t *testing.T) {
	var out strings.Builder
	require.NoError(t, WriteHTML(&out, fourGames(t, hostileSetup())))
	page := out.String()
	assert.Equal(t, 3, strings.Count(page, `<svg role="img"`))
	assert.Contains(t, page, "<dt>Seed</dt><dd>77</dd>")
	assert.Less(t, strings.Index(page, "No clear winner: strong won 75.0%"), strings.Index(page, "<h2>"), "the verdict comes first")
	assert.Contains(t, page, "PARTIAL RESULTS")
	assert.Contains(t, page, "&lt;b&gt;zzz")
	for _, unwanted := range []string{"<script", "<b>", "\x1b", "href=", "src=", "ZgotmplZ", "NaN"} {
		assert.NotContains(t, page, unwanted)
	}
}

func TestPageOfOneWonGame(t *testing.T) {
	tally := match.NewTally(match.Rules{}, []match.Player{{Name: "only"}})
	require.NoError(t, tally.Add([]match.Entry{played(t, "a", "a")}))
	var page strings.Builder
	require.NoError(t, WriteHTML(&page, tally.Summary()))
	assert.Contains(t, page.String(), "Wins by length")
	assert.NotContains(t, page.String(), "Paired")
	assert.NotContains(t, page.String(), "Hardest")
}

func TestCurveDrawsAnyRun(t *testing.T) {
	draw := func(name string, steps int) *bytes.Buffer {
		var training Training
		progress := lstm.Progress{SpellerLoss: math.NaN()}
		for step := 1; step <= steps; step++ {
			progress.Step, progress.GuesserLoss = step, 1/float64(step)
			if step%100 == 0 {
				progress.Validation = lstm.Validation{Step: step, Games: 9, WinRate: 0.5, Baseline: 0.75, Nats: 17}
			}
			training.Add(progress)
		}
		var picture bytes.Buffer
		require.NoError(t, training.WriteCurve(&picture, name))
		return &picture
	}
	assert.Contains(t, draw("curve.SVG", 1).String(), "guesser: training loss")
	assert.NotContains(t, draw("curve.svg", 99).String(), "ngram", "before the first validation")
	assert.Contains(t, draw("curve.svg", 100).String(), "ngram: 75.0")
	assert.Less(t, draw("curve.svg", 5000).Len(), 200_000, "steps are averaged")
	picture, err := png.Decode(draw("curve.png", 300))
	require.NoError(t, err)
	firstLoss := picture.At(pixels(marginLeft), pixels(marginTop))
	assert.Equal(t, guesserColour, color.RGBAModel.Convert(firstLoss))
}
