package scores

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"footwork/chart"
	"footwork/judge"
	"footwork/timing"
)

const ms = time.Millisecond

func ids(plays []*Play) (list []int64) {
	for _, p := range plays {
		list = append(list, p.ID)
	}
	return list
}

func TestAPlayComesBackAsItWasSaved(t *testing.T) {
	path := scorePath(t)
	p := attempt{late: 20 * ms, mods: chart.Mods{Turn: chart.Shuffle, Seed: 7}}.on(stream(16, 120))
	p.Profile = "Zoë"
	p.Song = Song{"id", "曲", "Artist", "Pack", "/songs/a.sm"}
	p.Setup = Setup{"speakers", "mat", 12 * ms, 3 * ms, -9 * ms, "C400"}
	s := open(t, path)
	save(t, s, save(t, s, p))
	check(t, s.Close())

	s = open(t, path)
	got := judgedAgain(t, s, p.ID)
	samePlay := got.Profile == "Zoë" && got.Song == p.Song && got.Setup == p.Setup && got.At.Equal(p.At)
	sameChart := got.Key == p.Chart.Key() && got.Chart.Label() == "dance-single Hard 9" && got.Hash == p.Chart.Hash
	if !samePlay || !sameChart || !slices.Equal(got.Chart.Notes, p.Chart.Notes) {
		t.Errorf("loaded %+v, want %+v", got, p)
	}
	listed := history(t, s, Filter{})
	if len(listed) != 1 || listed[0].Recording.Events != nil || listed[0].Recording.Mods.Seed != 7 {
		t.Errorf("a play saved twice is listed as %+v", listed)
	}
	if _, err := s.Load(p.ID + 1); !errors.Is(err, ErrNoPlay) {
		t.Errorf("loading no play: %v", err)
	}
}

func TestWhatCanBeABest(t *testing.T) {
	c := stream(16, 120)
	with := func(change func(*Play)) *Play {
		p := attempt{}.on(c)
		change(p)
		return p
	}
	s := open(t, scorePath(t))
	poor := save(t, s, attempt{late: 60 * ms}.on(c))
	for want, plays := range map[Unranked][]*Play{
		ByAutoplay:   {with(func(p *Play) { p.Autoplay = true })},
		WithAssist:   {with(func(p *Play) { p.Assisted = true }), with(func(p *Play) { p.Summary.Assisted = true })},
		Unfinished:   {with(func(p *Play) { p.Finished = false })},
		StartedLate:  {attempt{from: 1}.on(c)},
		SlowedDown:   {attempt{rate: 0.95}.on(c), with(func(p *Play) { p.Recording.Rate = 0.5 })},
		Guessed:      {with(func(p *Play) { p.Summary.Guessed = true })},
		WithoutSteps: {attempt{}.on(stream(0, 120))},
		NotesRemoved: {attempt{mods: chart.Mods{NoMines: true}}.on(c)},
	} {
		for _, p := range plays {
			save(t, s, p)
			if p.Unranked != want || p.Beats(nil) {
				t.Errorf("unranked = %q, want %q", p.Unranked, want)
			}
		}
	}
	wantBest := func(want *Play) {
		t.Helper()
		best, err := s.Best(DefaultProfile, c.Key(), want.Category())
		if err != nil || best == nil || best.ID != want.ID {
			t.Fatalf("best = %+v, %v; want play %d", best, err, want.ID)
		}
	}
	wantBest(poor)

	failed := save(t, s, with(func(p *Play) { p.Summary.Failed = true }))
	wantBest(poor)
	mirrored := chart.Mods{Turn: chart.Mirror, Without: [][2]uint8{{0, 3}}}
	turned := save(t, s, attempt{late: 20 * ms, rate: 1.2, mods: mirrored}.on(c))
	wantBest(turned)
	betterEX := save(t, s, attempt{}.on(c))
	equal := save(t, s, attempt{from: -timing.Forever}.on(c))
	wantBest(betterEX)
	if failed.Beats(poor) || !betterEX.Beats(turned) || equal.Beats(betterEX) {
		t.Error("Beats disagrees with Best")
	}
	otherRules := save(t, s, attempt{late: 60 * ms, rules: judge.J4Rules}.on(c))
	wantBest(otherRules)
	if got := ids(history(t, s, Filter{Best: true})); !slices.Equal(got, []int64{otherRules.ID, betterEX.ID}) {
		t.Errorf("bests = %v", got)
	}
	if best, err := s.Best("Player 2", c.Key(), Category{}); best != nil || err != nil {
		t.Errorf("another profile's best = %+v, %v", best, err)
	}
}

func TestHistoryFilters(t *testing.T) {
	s := open(t, scorePath(t))
	for i, title := range []string{"Straße Nummer 1", "ＭＡＸ 300", "100% Max", "Étude"} {
		p := attempt{songName: title}.on(stream(4, timing.BPM(100+i%2)))
		p.At = time.Unix(int64(i), 0)
		p.Profile = []string{"A", "A", "B", "A"}[i]
		p.Song.Pack = "Mix"
		save(t, s, p)
	}
	for _, c := range []struct {
		filter Filter
		want   []int64
	}{
		{Filter{}, []int64{4, 3, 2, 1}},
		{Filter{Limit: 2, Profile: "A"}, []int64{4, 2}},
		{Filter{Key: stream(4, 100).Key()}, []int64{3, 1}},
		{Filter{Text: "max"}, []int64{3, 2}},
		{Filter{Text: " mix  STRASSE "}, []int64{1}},
		{Filter{Text: "E\u0301TUDE"}, []int64{4}},
		{Filter{Text: "%"}, []int64{3}},
	} {
		if got := ids(history(t, s, c.filter)); !slices.Equal(got, c.want) {
			t.Errorf("%+v gives %v, want %v", c.filter, got, c.want)
		}
	}
}

func TestProfilesFavouritesAndRecentSongs(t *testing.T) {
	s := open(t, scorePath(t))
	check(t, s.executeOrWait("INSERT INTO profiles VALUES (?)", "Left Foot"))
	typed := [][2]string{{" Left  Foot\n", "Left Foot"}, {"LEFT FOOT", "Left Foot"}, {"player 2", "Player 2"}, {" ", ""}}
	for _, c := range typed {
		if name, err := s.FindProfile(c[0]); name != c[1] || err != nil {
			t.Errorf("FindProfile(%q) = %q, %v", c[0], name, err)
		}
	}
	if names, _ := s.Profiles(); !slices.Equal(names, []string{"Player 1", "Player 2", "Left Foot"}) {
		t.Errorf("profiles = %q", names)
	}

	check(t, s.SetFavourite("A", "one", true))
	check(t, s.SetFavourite("A", "one", true))
	check(t, s.SetFavourite("A", "two", true))
	check(t, s.SetFavourite("A", "two", false))
	check(t, s.SetFavourite("B", "three", true))
	if got, _ := s.Favourites("A"); !maps.Equal(got, map[string]bool{"one": true}) {
		t.Errorf("favourites = %v", got)
	}

	for _, second := range []int64{5, 9, 7, 100} {
		p := attempt{songName: "one"}.on(stream(4, 120))
		p.At = time.Unix(second, 0)
		p.Autoplay = second == 100
		save(t, s, p)
	}
	if got, _ := s.LastPlayed(DefaultProfile); len(got) != 1 || got["one"].Unix() != 9 {
		t.Errorf("last played = %v", got)
	}
}

func TestADateInTheFutureDoesNotMakeAPlayTheLast(t *testing.T) {
	s := open(t, scorePath(t))
	future := attempt{songName: "one"}.on(stream(4, 120))
	future.At = time.Now().AddDate(50, 0, 0)
	save(t, s, future)
	last := save(t, s, attempt{songName: "one"}.on(stream(4, 120)))
	got, err := s.LoadLast()
	check(t, err)
	played, err := s.LastPlayed(DefaultProfile)
	if err != nil || got.ID != last.ID || played["one"].Unix() != last.At.Unix() {
		t.Errorf("the last is play %d, and the song was last played at %v; %v", got.ID, played, err)
	}
}

func TestGoroutinesShareAStore(t *testing.T) {
	s := open(t, scorePath(t))
	c := stream(8, 120)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for range 5 {
				p := attempt{}.on(c)
				saved := s.Save(p)
				_, loaded := s.Load(p.ID)
				if err := errors.Join(saved, loaded, s.SetFavourite("A", "song", true)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if plays := history(t, s, Filter{}); len(plays) != 40 {
		t.Errorf("%d plays, want 40", len(plays))
	}
}
