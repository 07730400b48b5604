package write_test

import (
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"footwork/chart"
	"footwork/loader"
	"footwork/loader/write"
	"footwork/timing"
)

// Any chart that can be read is refused by the writer, or loads back with every note at its time.
func FuzzWhatIsReadLoadsBack(f *testing.F) {
	names := []string{"a.sm", "a.ssc", "a.dwi", "a.ssf"}
	const notes = "\n1002\n0M00\n0003\n0L40,\n0030;"
	f.Add(uint8(0), "#TITLE:a\\:b;#OFFSET:0.1;#BPMS:0=120,2=-90,3=150;#STOPS:1=0.5;#NOTES:dance-single:x:Hard:9::"+notes)
	f.Add(uint8(1), "#BPMS:0=99.9;#DELAYS:1=1;#NOTEDATA:;#STEPSTYPE:dance-single;#BPMS:0=60;#WARPS:1=1;#FAKES:3=1;#NOTES:"+notes)
	f.Add(uint8(2), "#TITLE:T;#BPM:140;#GAP:50;#FREEZE:4=250;#SINGLE:BASIC:3:48(26)8!808[444];")
	f.Add(uint8(3), "#VERSION 1.0\n#BPM01: 60\n#BPMC01: 0.0\n#00102: 3\n#NOTES\n001\n000:023 1a3\n048:5Aa3\n144:AA63\n#ENDNOTES\n")
	f.Fuzz(func(t *testing.T, format uint8, file string) {
		name := names[int(format)%len(names)]
		song, _, err := loader.Load(loader.Source{Pack: fstest.MapFS{name: {Data: []byte(file)}}, File: name})
		if err != nil || len(song.Charts) == 0 {
			return
		}
		c := song.Charts[0]
		written, err := write.File(song, c)
		if err != nil {
			return
		}
		if c.Style.Game != chart.Floor {
			name = "a.ssc"
		}
		again, _, err := loader.Load(loader.Source{Pack: fstest.MapFS{name: {Data: written}}, File: name})
		if err != nil || !hasTheSameNotes(again.Charts[0], c) {
			t.Errorf("%s\nloads back differently: %v", written, err)
		}
	})
}

func hasTheSameNotes(a, b *chart.Chart) bool {
	near := func(a, b timing.SongTime) bool { return a.Sub(b).Abs() < time.Millisecond }
	sameArrow := func(a, b chart.Note) bool {
		return a.Column == b.Column && a.Kind == b.Kind && a.Judged == b.Judged && near(a.Time, b.Time) && near(a.EndTime, b.EndTime)
	}
	sameStep := func(a, b chart.FloorNote) bool { return a.Kind == b.Kind && a.Span == b.Span && near(a.Time, b.Time) }
	return slices.EqualFunc(a.Notes, b.Notes, sameArrow) && slices.EqualFunc(a.Floor, b.Floor, sameStep)
}
