package canvas

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestALabelDrawsWhatTextDoesThroughEveryChange(t *testing.T) {
	c := New()
	window := ebiten.NewImage(1280, 720)
	var label Label
	style := Style{Size: 20, Colour: White}
	text := "98.50"
	x := 10.0
	for i, change := range []func(){
		func() {},
		func() { text = "Fantastic" },
		func() { x += 0.4 },
		func() { style.Colour = Black },
		func() { style.Colour = White.Fade(0.5) },
		func() { c.resetAtlas(); c.Text(style, 0, 0, "takes the old places"); c.End() },
		func() { window = ebiten.NewImage(1920, 1080) },
	} {
		change()
		for range 2 {
			c.Begin(window)
			width := c.Write(&label, style, x, 30, text)
			count := len(c.vertices)
			if c.Text(style, x, 30, text) != width || count == 0 || !slices.Equal(c.vertices[:count], c.vertices[count:]) {
				t.Errorf("they differ after change %d", i)
			}
			c.End()
		}
	}
}

func TestALabelShrinksALineThatIsALittleTooWide(t *testing.T) {
	c := New()
	c.Begin(ebiten.NewImage(1280, 720))
	const text = "Fantastic"
	style := Style{Size: 30, Colour: White}
	style = style.Within(0.8 * c.Width(style, text))
	width := c.Write(&Label{}, style, 0, 30, text)
	if letters := len(c.vertices) / 4; letters != len(text) || width > style.MaxWidth {
		t.Errorf("%d letters take %v of %v", letters, width, style.MaxWidth)
	}
}
