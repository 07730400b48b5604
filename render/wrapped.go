package render

import "footwork/render/canvas"

// Wrapped keeps a text's lines, so that the frames of a song do not break it again.
type Wrapped struct {
	wrapping wrapping
	lines    []string
}

// wrapping is what decides the lines.
type wrapping struct {
	text      string
	width     float64
	mostLines int
}

// Of returns the lines of a text in a style's width and a height. The last takes the rest, and so ends in an ellipsis.
func (w *Wrapped) Of(ui *UI, style canvas.Style, height float64, text string) []string {
	const mostLines = 9
	wanted := wrapping{text, style.MaxWidth, min(int(height/(style.Size*canvas.LineHeight)), mostLines)}
	if wanted.mostLines <= 0 {
		return nil
	}
	if w.wrapping != wanted {
		*w = Wrapped{wanted, ui.Wrap(style, text, wanted.mostLines)}
	}
	return w.lines
}
