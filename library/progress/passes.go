package progress

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"footwork/chart"
	"footwork/judge/replay"
	"footwork/library"
	"footwork/library/scores"
)

// Lamps counts charts or songs by the best lamp that each has had.
type Lamps [replay.FullFantasticCombo + 1]int

// All counts them, danced or not.
func (l *Lamps) All() int { return l.AtLeast(replay.Unplayed) }

// Passed counts those that were passed, with or without a full combo.
func (l *Lamps) Passed() int { return l.AtLeast(replay.Passed) }

// AtLeast counts those with a lamp or a better one.
func (l *Lamps) AtLeast(least replay.Lamp) (total int) {
	for _, count := range l[least:] {
		total += count
	}
	return total
}

// Level is the charts of one meter.
type Level struct {
	Meter int
	Lamps
}

// Pack is the songs of one that have a chart in the style.
type Pack struct {
	Name string
	Lamps
	// Songs counts each by the best lamp among its charts.
	Songs Lamps
}

// Passes is how far a profile has got with one style.
type Passes struct {
	Lamps
	// Levels has the meters that have a chart, from the lowest. A chart counts once however many packs have it,
	// and if it was danced, even when its song is gone.
	Levels []Level
	// Packs starts from the nearest to having every song passed.
	Packs []Pack
}

// PassesOf counts the plays that could be bests, under any rules.
func PassesOf(plays []scores.Brief, songs []*library.Entry, style *chart.Style) *Passes {
	listed := fingerprintsOf(songs, style)
	charts := newChartTable(len(plays) + len(listed))
	charts.addPlays(plays, style)
	records := charts.list(listed)
	passes := new(Passes)
	levels := map[int]*Level{}
	count := func(meter int, lamp replay.Lamp) {
		level := levels[meter]
		if level == nil {
			level = &Level{Meter: meter}
			levels[meter] = level
		}
		level.Lamps[lamp]++
		passes.Lamps[lamp]++
	}
	packs := map[string]*Pack{}
	for _, song := range songs {
		var lamps Lamps
		for i := range song.Charts {
			if c := &song.Charts[i]; counts(c, style) {
				record := records[0]
				records = records[1:]
				lamps[record.lamp]++
				if !record.inLibrary {
					count(c.Meter, record.lamp)
				}
			}
		}
		if lamps.All() == 0 {
			continue
		}
		if packs[song.Pack] == nil {
			packs[song.Pack] = &Pack{Name: song.Pack}
		}
		packs[song.Pack].addSong(&lamps)
	}
	for _, c := range charts {
		if c.lamp != replay.Unplayed && !c.inLibrary {
			count(int(c.meter), c.lamp)
		}
	}
	for _, meter := range slices.Sorted(maps.Keys(levels)) {
		passes.Levels = append(passes.Levels, *levels[meter])
	}
	for _, pack := range slices.SortedFunc(maps.Values(packs), byCompletion) {
		passes.Packs = append(passes.Packs, *pack)
	}
	return passes
}

func counts(c *library.ChartEntry, style *chart.Style) bool { return c.Style == style && c.Steps > 0 }

// fingerprintsOf returns those of the charts that count, in order.
func fingerprintsOf(songs []*library.Entry, style *chart.Style) []scores.Fingerprint {
	const usualCharts = 5
	listed := make([]scores.Fingerprint, 0, usualCharts*len(songs))
	for _, song := range songs {
		for i := range song.Charts {
			if c := &song.Charts[i]; counts(c, style) {
				listed = append(listed, scores.FingerprintOf(c.Hash))
			}
		}
	}
	return listed
}

func (t chartTable) addPlays(plays []scores.Brief, style *chart.Style) {
	wanted := scores.FingerprintOf(style.Name)
	for i := range plays {
		play := &plays[i]
		if play.Style != wanted || play.Chart == 0 || !play.Ranked {
			continue
		}
		lamp := replay.Failed
		if play.Passed() {
			lamp = play.Lamp
		}
		record := t.recordOf(play.Chart)
		record.meter = play.Meter
		record.lamp = max(record.lamp, lamp)
	}
}

func (p *Pack) addSong(lamps *Lamps) {
	best := 0
	for lamp, count := range lamps {
		p.Lamps[lamp] += count
		if count > 0 {
			best = lamp
		}
	}
	p.Songs[best]++
}

func byCompletion(a, b *Pack) int {
	return cmp.Or(cmp.Compare(b.Completion(), a.Completion()), strings.Compare(a.Name, b.Name))
}

// Completion is the share of the songs that have a pass.
func (p *Pack) Completion() float64 { return float64(p.Songs.Passed()) / float64(p.Songs.All()) }

// Hardest returns the highest meter with a pass, or 0.
func (p *Passes) Hardest() int {
	for _, level := range slices.Backward(p.Levels) {
		if level.Passed() > 0 {
			return level.Meter
		}
	}
	return 0
}
