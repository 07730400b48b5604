package songs

import (
	"slices"

	"footwork/chart"
	"footwork/feet"
	"footwork/game/mode"
	"footwork/input/control"
	"footwork/library"
	"footwork/library/browse"
	"footwork/library/scores"
	"footwork/loader"
	"footwork/render"
)

const recentPlays = 8

// Details is a song read in full, with the players' scores.
type Details struct {
	Entry      *library.Entry
	Asked      ScoreQuery
	PackBanner string
	// Err says why the song cannot be loaded, and so has nothing below.
	Err    error
	Song   *chart.Song
	Media  loader.Media
	Charts []ChartDetails
}

// ChartDetails is one of a song's charts.
type ChartDetails struct {
	*chart.Chart
	Stats   chart.Stats
	Density render.Density
	// Breakdowns has the ways to write its stream, from the fullest.
	Breakdowns     []string
	StreamMeasures int
	HasSteps       bool
	Best           [control.SideCount]*scores.Play
	Progress       [control.SideCount]Progress
	// Stored means that the chart was made in the game, and is in the score file and not in the song's.
	Stored bool
	// Feet is nil until it has been worked out, and for a chart that is not on panels.
	Feet *library.ChartFeet
}

// Progress is how a player has done on a chart.
type Progress struct {
	// Plays counts them under any rules, even those that could not be a best.
	Plays int
	// Recent has the latest percentages, from the oldest.
	Recent []float64
}

// Figures returns the chart's counts, besides the six patterns that players quote.
func (c *ChartDetails) Figures() []mode.Figure {
	if c.Feet == nil {
		return mode.Of(c.Style).Figures(&c.Stats)
	}
	counts := &c.Feet.Counts
	return append(mode.FiguresByFoot(c.Stats, counts),
		mode.Figure{Name: "Candles", Count: counts[feet.Candle]}, mode.Figure{Name: "Spins", Count: counts[feet.Spin]})
}

// TakeFeet uses what has been worked out, unless the song has changed since.
func (d *Details) TakeFeet(known library.Feet) {
	if found := known.Of(d.Entry); found != nil && d.Err == nil && d.Entry.Describes(d.Song) {
		d.SetFeet(found)
	}
}

// SetFeet gives each chart its own.
func (d *Details) SetFeet(all library.SongFeet) {
	byChart := make(map[*chart.Chart]*library.ChartFeet, len(all))
	for i, c := range d.Song.Charts {
		byChart[c] = all[i]
	}
	for i := range d.Charts {
		if c := &d.Charts[i]; !c.Stored {
			c.Feet = byChart[c.Chart]
		}
	}
}

// LacksFeet reports whether any chart has yet to be worked out.
func (d *Details) LacksFeet() bool {
	return slices.ContainsFunc(d.Charts, func(c ChartDetails) bool { return c.Feet == nil && feet.Covers(c.Style) })
}

// Picked is a song with each player's chart of it.
type Picked struct {
	Details *Details
	// Charts has each side's index in the details' charts.
	Charts [control.SideCount]int
}

// ScoreQuery says whose scores are wanted. Two are equal if they would be given the same answers.
type ScoreQuery struct {
	profiles [control.SideCount]string
	entrants [control.SideCount]mode.Entrant
	version  int
}

// Query asks for the scores of those who are playing, with a device for the floor.
func (s *Scores) Query(device control.FloorDevice) ScoreQuery {
	q := ScoreQuery{version: s.version}
	for side := range control.SideCount {
		q.profiles[side] = s.prefs.Profile(side).Name
		q.entrants[side] = mode.Entrant{Side: side, Rules: s.prefs.Rules(side), Device: device}
	}
	return q
}

// Profile returns a side's.
func (q *ScoreQuery) Profile(side control.Side) string { return q.profiles[side] }

// Category returns which of the bests of a style's charts a side competes for.
func (q *ScoreQuery) Category(side control.Side, style *chart.Style) scores.Category {
	return mode.Of(style).Category(style, q.entrants[side])
}

// Personalise gives a query player 1's favourites and latest plays, and the made charts, in background work. What
// cannot be read is left out: opening the store has said why.
func (s *Scores) Personalise(query *browse.Query, q ScoreQuery) {
	query.Favourites, _ = s.Store().Favourites(q.Profile(control.LeftSide))
	query.Played, _ = s.Store().LastPlayed(q.Profile(control.LeftSide))
	query.Made, _ = s.Store().AllMade()
}

// Passed returns the hashes of the charts that player 1 has passed, in background work.
func (s *Scores) Passed(q ScoreQuery) map[string]bool {
	passed, _ := s.Store().Passed(q.Profile(control.LeftSide), q.entrants[control.LeftSide].Rules)
	return passed
}

// describeChart works out a chart's details, but for its scores. No scan sees a stored chart, so that gets its feet here.
func describeChart(c *chart.Chart, stored bool) ChartDetails {
	details := ChartDetails{Chart: c, Stats: c.Stats(), HasSteps: c.HasSteps(), Stored: stored}
	details.Density = render.NewDensity(c, &details.Stats)
	details.Breakdowns = browse.Breakdowns(details.Stats.Breakdown)
	details.StreamMeasures = details.Stats.Breakdown.StreamMeasures()
	if stored {
		details.Feet = library.FeetOfChart(c)
	}
	return details
}

// ReadDetails reads a song's file as it is now, whatever the index says, in background work.
func (s *Scores) ReadDetails(entry *library.Entry, q ScoreQuery) *Details {
	source := entry.Source()
	d := &Details{Entry: entry, Asked: q, PackBanner: library.PackBanner(source)}
	d.Song, _, d.Err = loader.LoadSong(source)
	if d.Err != nil {
		return d
	}
	d.Media = loader.FindMedia(source, d.Song, nil)
	for _, c := range s.withMade(entry, d.Song) {
		details := describeChart(c, c.Made() && !slices.Contains(d.Song.Charts, c))
		s.addScores(&details, &q)
		d.Charts = append(d.Charts, details)
	}
	return d
}

// addScores leaves out what cannot be read: opening the store has said why.
func (s *Scores) addScores(c *ChartDetails, q *ScoreQuery) {
	key := c.Key()
	for side := range control.SideCount {
		progress := &c.Progress[side]
		progress.Plays, _ = s.Store().TimesDanced(q.Profile(side), key)
		if progress.Plays == 0 {
			continue
		}
		category := q.Category(side, c.Style)
		c.Best[side], _ = s.Store().BestToShow(q.Profile(side), key, category)
		plays, _ := s.Store().History(scores.Filter{Profile: q.Profile(side), Key: key, Limit: 4 * recentPlays})
		for _, play := range plays {
			if ShowsProgress(play, category) && len(progress.Recent) < recentPlays {
				progress.Recent = slices.Insert(progress.Recent, 0, play.Summary.Float())
			}
		}
	}
}

// ShowsProgress reports whether a play belongs on the graph of a category.
func ShowsProgress(play *scores.Play, category scores.Category) bool {
	return play.Decided() && !play.Autoplay && play.Unranked != scores.WithoutSteps && play.Category() == category
}
