package results

import "footwork/render/canvas"

// triumphLayout has the place of each thing that a player earned. Their words are as large as those are high.
type triumphLayout struct {
	grade, score, detail, ribbon, news, firstPass canvas.Rect
	// reach is that of the light behind the grade.
	reach float64
}

// stacked puts everything in one column, in the middle of an area.
func (t triumph) stacked(area canvas.Rect) (l triumphLayout) {
	const scoreHeight, newsHeight, tallestGrade = 104, 42, 230
	ribbon, _ := t.ribbon()
	detailHeight := heightIf(t.player.Sheet.Detail != "", 34)
	ribbonHeight := heightIf(ribbon != "", 62)
	firstPassHeight := heightIf(isFirstPass(*t.player), 29)
	rest := scoreHeight + detailHeight + ribbonHeight + newsHeight + firstPassHeight
	gradeHeight := min(area.H-rest, tallestGrade)
	area = area.Middle().Around(area.W, gradeHeight+rest)
	l.reach = min(area.W*1.1, 700)
	l.grade = area.CutTop(gradeHeight, 0).Inset(0, 8)
	l.score = area.CutTop(scoreHeight, 0)
	l.detail = area.CutTop(detailHeight, 0)
	l.ribbon = area.CutTop(ribbonHeight, 0).Inset(0, 6)
	l.news = area.CutTop(newsHeight, 0)
	l.firstPass = area
	return l
}

// sideBySide puts the grade beside the score, for each of two players.
func (t triumph) sideBySide(area canvas.Rect) (l triumphLayout) {
	l.reach = area.W * 0.75
	if ribbon, _ := t.ribbon(); ribbon != "" {
		l.ribbon = area.CutBottom(44, 2).Inset(0, 3)
	}
	l.grade = area.CutLeft(area.W*0.46, 16).Inset(0, 4)
	scoreHeight := min(area.W*0.3, 70)
	detailHeight := heightIf(t.player.Sheet.Detail != "", 26)
	firstPassHeight := heightIf(isFirstPass(*t.player), 24)
	const newsHeight = 32
	area = area.Middle().Around(area.W, scoreHeight+detailHeight+newsHeight+firstPassHeight)
	l.score = area.CutTop(scoreHeight, 0)
	l.detail = area.CutTop(detailHeight, 0)
	l.news = area.CutTop(newsHeight, 0)
	l.firstPass = area
	return l
}

func heightIf(shown bool, height float64) float64 {
	if !shown {
		return 0
	}
	return height
}

// smallWords is where the lines under the score are, roughly.
func (l *triumphLayout) smallWords() canvas.Rect {
	width := min(l.news.W, 330)
	return canvas.Rect{X: l.news.Middle().X - width/2, Y: l.detail.Y, W: width, H: l.firstPass.Bottom() - l.detail.Y}
}
