package specimen

import (
	"errors"
	"testing/fstest"

	"footwork/chart"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library/scores"
	"footwork/library/scores/scorestest"
	"footwork/loader"
	"footwork/timing"
)

// WriteScores makes a score file of perfect plays of the song, of which the first is the latest.
func (s Song) WriteScores(path string, plays int) error {
	const title = "Played"
	song, _, err := loader.Load(loader.Source{Pack: fstest.MapFS{"song.sm": {Data: s.Text(title)}}, File: "song.sm"})
	if err != nil {
		return err
	}
	c := song.Charts[0]
	terms := judge.Terms{Rules: judge.ITGRules.For(c.Style.Game), Rate: 1}
	j := judge.New(c, terms)
	for _, event := range judge.Autoplay(c, terms) {
		j.Feed(event)
	}
	j.Advance(timing.Forever)
	store, refusal := scores.Open(path)
	saveErr := store.Save(&scores.Play{
		Song:  scores.Song{ID: title, Title: title, Artist: "Artist", Pack: "Pack", Path: "Songs/Pack/Played/song.sm"},
		Chart: c, Finished: true, Summary: replay.Summarise(j), Recording: replay.Of(j, chart.Mods{}),
	})
	if err := errors.Join(refusal, saveErr, store.Close()); err != nil || plays == 1 {
		return err
	}
	return scorestest.Multiply(path, plays, 1+plays/20)
}
