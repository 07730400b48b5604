package finish

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"footwork/game/ui"
	"footwork/internal/words"
	"footwork/loader/diag"
	"footwork/render/canvas"
)

func (s *screen) drawAside(dc *ui.Context, area canvas.Rect) {
	headline := func(colour canvas.Colour, text string) {
		dc.Text(dc.Heading(28).In(colour).Within(area.W), area.X, area.CutTop(40, 2).Middle().Y, text)
	}
	say := func(style canvas.Style, text string) {
		const mostLines = 2
		style = style.Within(area.W)
		area.CutTop(dc.Lines(style, area, dc.Wrap(style, text, mostLines)), 6)
	}
	switch {
	case s.phase == checking:
		headline(dc.Quiet, "Checking…")
		return
	case s.failure != nil:
		headline(dc.Red, "It cannot be exported")
		say(dc.Plain(17), words.Sentence(s.failure))
		return
	case s.written != "":
		headline(dc.Green, "Exported")
		say(dc.Strong(17), s.written)
	case s.report.Errors > 0:
		headline(dc.Red, words.Counted(s.report.Errors, "error", "errors")+" to mend first")
	case s.report.Warnings > 0:
		headline(dc.Yellow, "No errors, "+words.Counted(s.report.Warnings, "warning", "warnings"))
	default:
		headline(dc.Green, "Ready to share")
	}
	say(dc.Plain(17), fmt.Sprintf("%s · %s · %s · %.1f MB", words.Counted(s.contents.Songs, "song", "songs"),
		words.Counted(s.report.Charts, "chart", "charts"), words.Counted(len(s.contents.Files), "file", "files"),
		float64(s.contents.Size)/1e6))
	if own := s.contents.PacksOwn(); len(own) > 0 {
		say(dc.Label(16), "From the pack's own folder: "+listed(own))
	}
	if leftOut := s.contents.LeftOut; len(leftOut) > 0 {
		say(dc.Label(16), fmt.Sprintf("Left out, as unused (%d): %s", len(leftOut), listed(leftOut)))
	}
	area.CutTop(6, 0)
	const cardHeight = 78
	for i := s.firstProblem; i < len(s.report.Problems) && area.H >= cardHeight; i++ {
		drawProblem(dc, area.CutTop(cardHeight, 8), &s.report.Problems[i])
	}
}

func listed(files []string) string {
	const mostNamed = 12
	var names []string
	for _, name := range files[:min(len(files), mostNamed)] {
		names = append(names, path.Base(name))
	}
	return strings.Join(names, ", ")
}

func drawProblem(dc *ui.Context, card canvas.Rect, problem *diag.Diagnostic) {
	colours := map[diag.Severity]canvas.Colour{diag.Error: dc.Red, diag.Warning: dc.Yellow, diag.Info: dc.Quiet}
	dc.Round(card, 6, dc.Glass())
	dc.Round(card.CutLeft(5, 12), 2, colours[problem.Severity])
	place := filepath.Join(filepath.Base(filepath.Dir(problem.Path)), filepath.Base(problem.Path))
	if problem.Line > 0 {
		place += fmt.Sprint(", line ", problem.Line)
	}
	width := card.W - 12
	dc.Text(dc.Strong(16).Within(width), card.X, card.Y+17, words.Capitalised(problem.Describe()))
	dc.Text(dc.Plain(15).In(dc.Soft).Within(width), card.X, card.Y+39, words.Capitalised(problem.Fix))
	dc.Text(dc.Label(14).Within(width), card.X, card.Y+60, place)
}
