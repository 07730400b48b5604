package results

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"footwork/chart"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/library/scores"
	"footwork/render/canvas"
)

// drawSong draws the jacket, the title, the artist and the pack.
func (s *Screen) drawSong(dc *ui.Context, area canvas.Rect) {
	selection := &s.outcome.Selection
	title := s.place.Title(selection.Song)
	jacket := area.CutLeft(area.H, 16)
	dc.SmallCover(jacket, title, 1)
	if selection.Entry != nil {
		media := &s.outcome.Media
		name := cmp.Or(media.Jacket, media.Background, media.Banner)
		dc.SongPicture(ui.Picture{Song: selection.Entry, Name: name, Use: ui.AsThumbnail}, jacket, canvas.White)
	}
	dc.Shadowed(dc.Fitted(dc.Heading(32).Within(area.W), title), area.X, area.Y+area.H*0.32, title)
	artist := dc.Legible(selection.Song.Artist, selection.Song.ArtistTranslit)
	credits := joined(artist, s.storedPlay(&s.outcome.Players[0]).Song.Pack)
	dc.Text(dc.Fitted(dc.Plain(18).In(dc.Soft).Within(area.W), credits), area.X, area.Y+area.H*0.8, credits)
}

// drawChart draws a tag for the chart, and beside it who played it and how.
func (s *Screen) drawChart(dc *ui.Context, area canvas.Rect, index int) {
	player := &s.outcome.Players[index]
	play := s.storedPlay(player)
	name := ui.ChartName(player.Chart)
	style := dc.Fitted(dc.Heading(21).In(dc.Ground).Aligned(canvas.Centre).Within(area.W*0.36), name)
	tag := area.CutLeft(dc.Width(style, name)+30, 16).Inset(0, 3)
	tag.X += 4
	dc.Slab(tag, dc.Difficulty(player.Chart.Difficulty))
	dc.Text(style, tag.Middle().X, tag.Middle().Y, name)

	colour := dc.Ink
	if len(s.outcome.Players) > 1 {
		colour = dc.Player(index)
	}
	who := joined(play.Profile, ui.DateName(play.At))
	dc.Text(dc.Fitted(dc.Strong(17).In(colour).Within(area.W), who), area.X, area.Y+area.H*0.25, who)
	terms := s.terms[index]
	dc.Text(dc.Fitted(dc.Plain(16).In(dc.Soft).Within(area.W), terms), area.X, area.Y+area.H*0.78, terms)
}

// termsOf gives "ITG rules · 1.10× · M550 · Reverse · Mirror".
func termsOf(player *stage.PlayerOutcome, play *scores.Play) string {
	terms := []string{player.Sheet.Terms, ui.RateName(play.Recording.Rate)}
	terms = append(terms, displayTerms(play.Setup.Options)...)
	mods := &play.Recording.Mods
	if mods.Turn != (chart.Mods{}).Turn {
		terms = append(terms, mods.Turn.String())
	}
	if mods.NoMines {
		terms = append(terms, "no mines")
	}
	if play.Recording.Off.Decent {
		terms = append(terms, "no Decents")
	}
	return joined(terms...)
}

var storedOption = regexp.MustCompile(`(\w+)=("(?:[^"\\]|\\.)*"|\S+)`)

// displayTerms picks out of a play's stored options those that change how hard it is to read.
func displayTerms(options string) (terms []string) {
	for _, option := range storedOption.FindAllStringSubmatch(options, -1) {
		name, value := option[1], option[2]
		switch {
		case name == "speed":
			terms = append(terms, value)
		case name == "modifiers":
			modifiers, _ := strconv.Unquote(value) // what is not quoted is left out
			terms = append(terms, modifiers)
		case value == "true" && name != "attacks":
			terms = append(terms, name)
		}
	}
	return terms
}

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
