package between

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"footwork/chart"
	"footwork/game/sequence"
	"footwork/game/stage"
	"footwork/internal/words"
	"footwork/loader"
	"footwork/timing"
)

// loading is a song on its way from the disk: its charts, its keysounds and its open music.
type loading struct {
	song sequence.Song
	// selection and thumbnail are set once it is done, unless it has a problem.
	selection stage.Selection
	thumbnail string
	done      bool
	problem   error

	cancel context.CancelFunc
}

// abandon lets the music go, now or once it has been opened.
func (l *loading) abandon() {
	if l != nil {
		l.cancel()
		l.selection.Release()
	}
}

func (l *loading) isOf(song sequence.Song) bool {
	return l != nil && l.song.Entry == song.Entry && l.song.Rate == song.Rate && slices.Equal(l.song.Charts, song.Charts)
}

// load starts on a song, unless that is the one which is loading already.
func (s *Screen) load(song sequence.Song) {
	if s.loading.isOf(song) {
		return
	}
	s.loading.abandon()
	ctx, cancel := context.WithCancel(s.place.Tasks.Context())
	l := &loading{song: song, cancel: cancel}
	s.loading = l
	prefs := s.services.Stage.Prefs
	selection := stage.Selection{Entry: song.Entry, Rate: cmp.Or(song.Rate, prefs.Rate), From: -timing.Forever}
	selection.Autoplay = s.sequence.Autoplay
	selection.Unattended = s.sequence.Unattended
	twoPlayers := prefs.TwoPlayers || s.sequence.ForTwo
	s.place.Tasks.Go(func(context.Context) func() {
		if err := s.services.read(ctx, song, twoPlayers, &selection); err != nil {
			return func() { l.problem = err }
		}
		media := loader.FindMedia(song.Entry.Source(), selection.Song, nil)
		silent := s.services.Stage.Ready(ctx, &selection)
		takeOver := context.AfterFunc(ctx, selection.Release)
		return func() {
			if !takeOver() {
				return
			}
			l.selection = selection
			l.thumbnail = cmp.Or(media.Jacket, media.Background, media.Banner)
			l.done = true
			if len(silent) > 0 {
				howMany := words.Counted(len(silent), "keysound", "keysounds")
				s.place.Notices.Complain(fmt.Errorf("%s of %s will be silent", howMany, song.Entry.Title))
			}
		}
	})
}

// read gives a selection its song and charts, in background work.
func (s Services) read(ctx context.Context, song sequence.Song, twoPlayers bool, selection *stage.Selection) (err error) {
	selection.Song, _, err = loader.LoadSong(song.Entry.Source())
	if err != nil {
		return err
	}
	var charts []*chart.Chart
	if song.Make != nil {
		charts, err = song.Make(ctx, selection.Song)
	} else {
		charts, err = s.Scores.ChartsOf(song.Entry, selection.Song, song.Charts)
	}
	if err != nil {
		return err
	}
	if len(charts) == 0 || slices.ContainsFunc(charts, func(c *chart.Chart) bool { return !c.HasSteps() }) {
		return errors.New("its chart has no steps")
	}
	selection.Charts = onePerPlayer(charts, twoPlayers)
	return nil
}

// onePerPlayer allows for a player who has joined or left since the charts were chosen.
func onePerPlayer(charts []*chart.Chart, twoPlayers bool) []*chart.Chart {
	first, last := charts[0], charts[len(charts)-1]
	switch {
	case !twoPlayers || !first.Style.SuitsTwo() || first.Style.Sharing == chart.Couple:
		return []*chart.Chart{first}
	case first.Music != last.Music:
		return []*chart.Chart{first, first}
	default:
		return []*chart.Chart{first, last}
	}
}
