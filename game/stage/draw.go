package stage

import (
	"cmp"
	"errors"

	"footwork/config"
	"footwork/game/mode"
	"footwork/game/ui"
	"footwork/internal/words"
	"footwork/render"
	"footwork/render/canvas"
)

// Columns says which of the columns beside a lone field the screen fills itself.
type Columns struct{ Left, Right bool }

// LeaveColumns keeps columns free in every later picture.
func (s *Stage) LeaveColumns(own Columns) {
	s.scene.OwnLeft = own.Left
	s.scene.OwnRight = own.Right
}

// Draw draws the whole song, for a screen that fills no column, and returns where a hint may go. Notices wait
// for a pause or the results, unless one needs an answer.
func (s *Stage) Draw(dc *ui.Context) (corner canvas.Rect) {
	layout := s.DrawFields(dc)
	s.DrawMargins(dc, layout)
	if s.Paused() {
		dc.ResetNoticeArea()
	} else if !s.needsAnswer {
		dc.NoticeArea = canvas.Rect{}
	}
	return layout.Corner
}

// DrawBackground covers the window with the song's scenery.
func (s *Stage) DrawBackground(dc *ui.Context) { s.scenery.DrawBack(dc.UI, s.sceneryAt) }

// DrawForeground draws the scenery that lies over the notes.
func (s *Stage) DrawForeground(dc *ui.Context) { s.scenery.DrawFront(dc.UI, s.sceneryAt) }

// DrawFields draws the background, the fields and the scores, and returns the room that they leave.
func (s *Stage) DrawFields(dc *ui.Context) (layout mode.Layout) {
	s.DrawBackground(dc)
	if len(s.Fields) == 1 {
		return s.Fields[0].DrawAlone(dc, s.scene.Under(s))
	}
	halves := dc.Bounds().Middle().Around(min(dc.W, 1500), dc.H)
	left := s.Fields[0].DrawBeside(dc, halves.Column(0, 2, 0), s.scene)
	right := s.Fields[1].DrawBeside(dc, halves.Column(1, 2, 0), s.scene.Under(s))
	between := right.Right() - left.X
	if between > mode.SideWidth+40 {
		top := max(left.Y, right.Y)
		bottom := min(left.Bottom(), right.Bottom())
		layout.Right = canvas.Rect{X: left.X + render.Gap, Y: top, W: between - 48, H: bottom - top}
	}
	return layout
}

// DrawMargins puts the reason for any silence, the lyrics and the notices in the room that is still free.
func (s *Stage) DrawMargins(dc *ui.Context, layout mode.Layout) {
	s.silence.draw(dc, &layout.Right)
	room := cmp.Or(layout.Margin, layout.Right)
	if room.H > 90 && !s.Fields[0].hides(config.LyricsPart) {
		s.scenery.DrawLyrics(dc.UI, s.sceneryAt, room.Inset(0, room.H*0.08))
	}
	dc.NoticeArea = layout.Right
}

const silentClock = " The chart plays on a silent clock."

// silenceNote says why nothing is heard. It keeps its text, so that frames do not rebuild it.
type silenceNote struct {
	cause error
	text  string
	lines render.Wrapped
}

func (n *silenceNote) update(cause error) {
	if cause != nil && !errors.Is(cause, n.cause) {
		n.text = words.Sentence(cause) + silentClock
	}
	n.cause = cause
}

// draw takes a card from the top of a column, or if that has no width goes along the bottom edge.
func (n *silenceNote) draw(dc *ui.Context, column *canvas.Rect) {
	if n.cause == nil {
		return
	}
	if column.W == 0 {
		style := dc.Plain(16).In(dc.Orange).Aligned(canvas.Centre).Within(dc.W - 2*render.Margin)
		dc.Fill(canvas.Rect{Y: dc.H - 28, W: dc.W, H: 28}, dc.Ground.Fade(0.85))
		text := n.text
		if len(n.lines.Of(dc.UI, style, dc.H, text)) > 1 {
			text = "No sound." + silentClock
		}
		dc.Text(style, dc.W/2, dc.H-14, text)
		return
	}
	const frameHeight = 58
	style := dc.Plain(15).Within(column.W - 40)
	lines := n.lines.Of(dc.UI, style, column.H-frameHeight, n.text)
	if column.H < frameHeight {
		column.Y = column.Bottom() - frameHeight // it matters more than the card that it then covers
	}
	height := frameHeight + float64(len(lines))*style.Size*canvas.LineHeight
	inside := dc.Card(column.CutTop(height, render.Gap), "")
	dc.Text(dc.Strong(18).In(dc.Orange), inside.X, inside.CutTop(24, 6).Middle().Y, "No sound")
	dc.Lines(style, inside, lines)
}
