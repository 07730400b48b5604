package songs

import (
	"cmp"
	"errors"

	"footwork/chart"
	"footwork/compose"
)

var errNoSource = errors.New("charts are made from dance and pump charts, and this song has none")

// Draft is a chart that has been made, and has yet to be kept.
type Draft struct {
	// Request has the level that was used, which is no higher than TopLevel.
	Request  compose.Request
	TopLevel int
	// Err says why there is nothing below.
	Err    error
	Source *chart.Chart
	Chart  ChartDetails
}

// MakeDraft makes a chart from the best of a song's that can be used, in background work.
func MakeDraft(song *chart.Song, request compose.Request) *Draft {
	var refusal error
	for _, source := range compose.Sources(song) {
		rhythm, err := compose.RhythmOf(source)
		if err != nil {
			refusal = cmp.Or(refusal, err)
			continue
		}
		request.Level = min(request.Level, rhythm.TopLevel())
		draft := &Draft{Request: request, TopLevel: rhythm.TopLevel(), Source: source}
		made, err := rhythm.Make(request)
		draft.Err = err
		if err == nil {
			made.Hash = made.Key().String()
			draft.Chart = describeChart(made, true)
		}
		return draft
	}
	return &Draft{Request: request, Err: cmp.Or(refusal, errNoSource)}
}
