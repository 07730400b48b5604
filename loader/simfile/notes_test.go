package simfile_test

import (
	"crypto/sha1"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"footwork/chart"
	"footwork/loader/diag"
	"footwork/loader/simfile"
	"footwork/timing"
)

func TestNotes(t *testing.T) {
	crowded := func(first, second string) string { return first + " " + second + strings.Repeat(" 0000", 766) }
	for _, test := range []struct{ name, style, rows, notes, codes string }{ // a space in rows is a line end
		{
			"every kind",
			"dance-single",
			"1M24 LF00 K003 0030",
			"tap0@0 mine1@0 hold2@0-3 roll3@0-2 lift0@1 fake1@1! keysound0@2!",
			"",
		},
		{"two commas add no measure", "dance-single", "1000,,0100", "tap0@0 tap1@4", "empty-measure"},
		{"with a blank between they do", "dance-single", "1000, ,0100", "tap0@0 tap1@8", "empty-measure"},
		{"a last comma", "dance-single", "1000 , ", "tap0@0", ""},
		{"blank lines and comments do not count", "dance-single", "1000   //a,b \t0100//c ", "tap0@0 tap1@2", ""},
		{"five rows round", "dance-single", "1000 0100 0000 0000 0001", "tap0@0 tap1@0.792 tap3@3.208", "uneven-measure"},
		{
			"the later note wins a collision",
			"dance-single",
			crowded("0101", "M00M"),
			"mine0@0 tap1@0 mine3@0",
			"uneven-measure collision",
		},
		{"lower case and letters are empty", "dance-single", "mXa1", "tap3@0", "unknown-symbol"},
		{"short rows are padded", "dance-single", "01 000100", "tap1@0 tap3@2", "row-width"},
		{"long rows are cut", "dance-single", "100001", "tap0@0", "lost-columns"},
		{"a colon ends the notes", "dance-single", "1000 :0100", "tap0@0", "notes-cut"},
		{"a semicolon too", "dance-single", "1000; 0100 0000", "tap0@0", "stray-notes"},
		{"a hold passes over a keysound", "dance-single", "2000 K000 3000 0000", "hold0@0-2 keysound0@1!", ""},
		{"a hold across measures", "dance-single", "2000,0000,3000", "hold0@0-8", ""},
		{"an unclosed hold", "dance-single", "2100", "tap1@0", "unclosed-hold"},
		{"a hold cut by a tap", "dance-single", "2000 1000 3000 0000", "tap0@1", "unclosed-hold"},
		{"a hold cut by a head", "dance-single", "2000 4000 3000 0000", "roll0@1-2", "unclosed-hold"},
		{"a hold cut by a mine", "dance-single", "2000 M000 3000 0000", "mine0@1", "mine-in-hold"},
		{"a second tail", "dance-single", "2000 3000 3000 0000", "hold0@0-1", "stray-tail"},
		{"a keysound index takes no column", "dance-single", "1[7]01[x]0", "tap0@0 tap2@0", "bad-keysound"},
		{"an attack takes no column", "dance-single", "1{2x,drunk:3.5}001 0000", "tap0@0 tap3@0", "extended-notes"},
		{
			"pump cells",
			"pump-single",
			"{1|h|0|0}0{2|n|0|0}{1|v|1|0}1 00{3|n|0|0}00",
			"tap0@0 hold2@0-2 tap3@0! tap4@0",
			"extended-notes",
		},
		{
			"co-op notes",
			"pump-double",
			"XYZ0000xyz 0000000333",
			"tap0@0p1 tap1@0p2 tap2@0p3 hold7@0-2p1 hold8@0-2p2 hold9@0-2p3",
			"extended-notes",
		},
		{"an unclosed co-op hold stays", "pump-single", "x0000", "tap0@0p1", "extended-notes unclosed-co-op-hold"},
		{"couple is one wide chart", "dance-couple", "10000001", "tap0@0 tap7@0", ""},
		{"only routine splits", "dance-single", "1000 & 0100 0000", "tap0@0 tap1@2", "unknown-symbol row-width"},
		{"routine", "dance-routine", "10000000,01000000 & 00000001", "tap0@0p1 tap7@0p2 tap1@4p1", ""},
		{"a third part is ignored", "dance-routine", "10000000&01000000&00100000", "tap0@0p1 tap1@0p2", "notes-cut"},
		{"player 2 wins a cell", "dance-routine", "10000000&M0000000", "mine0@0p2", "players-collide"},
		{
			"but not inside a hold",
			"dance-routine",
			"20000000,30000000&00000000 10000000,10000000",
			"hold0@0-4p1",
			"players-collide",
		},
		{
			"player 2's hold absorbs",
			"dance-routine",
			"00000000 10000000,20000000,30000000&20000000,30000000",
			"hold0@0-8p2",
			"players-collide",
		},
		{"the widest style", "bm-double7", "1000000000000001 0000000010000000", "tap0@0 tap15@0 tap8@2", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := read(t, simfile.SM, header+smChart(test.style, "", "Hard", "9", strings.ReplaceAll(test.rows, " ", "\n")))
			expect(t, "notes", notesOf(r.Charts[0]), test.notes)
			r.expectCodes(t, test.codes)
		})
	}
}

func TestNoteSuffixesReachTheModel(t *testing.T) {
	r := read(t, simfile.SSC, header+"#KEYSOUNDS:a.ogg,b.ogg;"+sscChart("", `0000`+"\n"+`1[1]1{2x\:3.5}[0]01`))
	c := r.Charts[0]
	expect(t, "sounds", [3]uint16{c.Notes[0].Sound, c.Notes[1].Sound, c.Notes[2].Sound}, [3]uint16{2, 1, 0})
	expect(t, "attack", c.NoteAttacks[0], chart.NoteAttack{
		Beat:      2,
		Column:    1,
		Length:    3500 * time.Millisecond,
		Modifiers: "2x",
	})
}

func TestTripletsStayExactInAVeryLongChart(t *testing.T) {
	emptyMeasures := strings.Repeat("0000,", 100_000)
	c := read(t, simfile.SM, header+single(emptyMeasures+"0000\n1000\n0000\n0000\n0000\n0000\n0000")).Charts[0]
	expect(t, "notes", notesOf(c), "tap0@400000.563")
}

func TestDiagnosticsPointAtTheNote(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		r := read(t, simfile.SM, strings.ReplaceAll(header+"\n"+single("0000\n,\n0000\n0020 // here\n"), "\n", lineEnd))
		const want = "song:6: the hold in column 3 never ends, so it is dropped (dance-single Hard 9, measure 1, beat 6)"
		expect(t, "diagnostic", r.diagnostics[0].String(), want)
		expect(t, "source", r.diagnostics[0].Source, "0020 // here")
	}
}

func TestHashOfThePublishedExample(t *testing.T) {
	r := read(t, simfile.SM, "#BPMS:0=120;"+single("1000\n0100\n0010\n0001\n,\n0000\n0000\n0000\n0000\n"))
	expect(t, "hash", r.Charts[0].Hash, "cd5bea08bf49df7a")
}

func TestHashTakesTheChartsOwnBPMsInFileOrder(t *testing.T) {
	r := read(t, simfile.SSC, header+sscChart("#BPMS:4.0625=99.9996,\n0=120;", "1000")+sscChart("#BPMS:;", "1000"))
	expect(t, "own", r.Charts[0].Hash, plainHash([][]string{{"1000"}}, "4.063=100.000,0.000=120.000"))
	expect(t, "song's", r.Charts[1].Hash, plainHash([][]string{{"1000"}}, "0.000=60.000"))
}

// plainHash is the hash as it is described, with no thought for speed.
func plainHash(measures [][]string, bpms string) string {
	var texts []string
	for _, rows := range measures {
		for len(rows)%2 == 0 {
			var kept, dropped []string
			for pair := range slices.Chunk(rows, 2) {
				kept, dropped = append(kept, pair[0]), append(dropped, pair[1])
			}
			if strings.Trim(strings.Join(dropped, ""), "0") != "" {
				break
			}
			rows = kept
		}
		texts = append(texts, strings.Join(rows, "\n"))
	}
	return fmt.Sprintf("%x", sha1.Sum([]byte(strings.Join(texts, "\n,\n")+bpms)))[:16]
}

// However a chart is laid out, each symbol lands on its beat, is found again, and hashes alike.
func TestLayoutMakesNoDifference(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	for round := range 300 {
		styleName := pick("dance-threepanel", "dance-single", "dance-double", "pump-double", "bm-double5", "bm-double7")
		style := chart.StyleNamed(styleName)
		count := 1 + random.IntN(8)
		if round%100 == 0 {
			count = 1500 // enough to be hashed in batches
		}
		measures, want := randomMeasures(random, count, len(style.Columns))
		var notes strings.Builder
		lineEnd := "\n"
		for m, rows := range measures {
			if m > 0 {
				notes.WriteString(pick(",\n", ",", ",  // measure 1, 2\r\n"))
			}
			for _, row := range rows {
				if random.IntN(20) == 0 {
					lineEnd = pick("\n", "\r\n", "\r", " \n", "\n   ", "\n\n", "\t// 1:2\n", "\r\r\n")
				}
				notes.WriteString(row + lineEnd)
			}
		}
		file := header + smChart(style.Name, "", "Hard", "9", notes.String())
		r := read(t, simfile.SM, file)
		c := r.Charts[0]
		r.expectCodes(t, "")
		expect(t, "notes", notesOf(c), notesOf(&chart.Chart{Notes: want}))
		expect(t, "hash", c.Hash, plainHash(measures, "0.000=60.000"))
		placeOf := r.layout.Notes(c)
		for row := range c.Rows() {
			symbols := map[chart.Kind]byte{chart.Tap: '1', chart.Mine: 'M'}
			expect(t, "symbol at a note's place", file[placeOf(&row[0]).Offset], symbols[row[0].Kind])
		}
	}
}

func randomMeasures(random *rand.Rand, count, width int) (measures [][]string, notes []chart.Note) {
	for m := range count {
		rows := make([]string, []int{1, 3, 4, 16, 24, 192}[random.IntN(6)])
		spacing := 1 << random.IntN(5)
		for i := range rows {
			row := []byte(strings.Repeat("0", width))
			for column := range row {
				if i%spacing == 0 && random.IntN(width*2) == 0 {
					kind := []chart.Kind{chart.Tap, chart.Mine}[random.IntN(2)]
					row[column] = "1..M"[kind]
					beat := timing.Beat(m*192+i*192/len(rows)) / 48
					notes = append(notes, chart.Note{Beat: beat, Column: uint8(column), Kind: kind, Judged: true})
				}
			}
			rows[i] = string(row)
		}
		measures = append(measures, rows)
	}
	return measures, notes
}

func TestALongChartIsWholeHoweverItsRoomWasGuessed(t *testing.T) {
	const measures = 10_000
	for _, measure := range []string{"21000\n00100\n30010\n00000\n", "2X000\n00Y00\n300Z0\n", "21000 // 11\n00100\n30010\n"} {
		notes := strings.Repeat(measure+",", measures)
		file := []byte("#BPMS:0=120;#NOTES:pump-single::Hard:9::\n" + notes + ";")
		song, _, err := simfile.Read(file, simfile.SM, "", diag.NewLog("", file))
		if err != nil {
			t.Fatal(err)
		}
		if s := song.Charts[0].Stats(); len(song.Charts[0].Notes) != 4*measures || s.Steps != 3*measures || s.Holds != measures {
			t.Errorf("%q: %d steps and %d holds", measure, s.Steps, s.Holds)
		}
	}
}
