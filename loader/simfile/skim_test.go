package simfile_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"footwork/chart"
	"footwork/loader/simfile"
)

// listing is all that a song list takes from a song.
func listing(song *chart.Song, counts []simfile.Counts) []string {
	if song == nil {
		return nil
	}
	lines := []string{fmt.Sprintf("%q %v", []string{
		song.Title, song.Subtitle, song.Artist, song.TitleTranslit, song.SubtitleTranslit, song.ArtistTranslit, song.Credit,
	}, song.Selectable)}
	for i, c := range song.Charts {
		low, high := song.DisplayBPM(c)
		lines = append(lines, fmt.Sprintln(c.Label(), c.Credit, c.Hash, low, high, counts[i]))
	}
	return lines
}

// checkSkim compares skimming a small file with the song that reading it gave, if any.
func checkSkim(t *testing.T, s *simfile.Skimmer, format simfile.Format, file string, song *chart.Song) {
	t.Helper()
	var counts []simfile.Counts
	if song != nil {
		for _, c := range song.Charts {
			counts = append(counts, simfile.Counts{Steps: c.Stats().Steps, Length: c.Stats().Length})
		}
	}
	scratch := []byte(file)
	skimmed, skimmedCounts := s.Skim(scratch, format, "Folder (Long Mix)")
	clear(scratch)
	if got, want := listing(skimmed, skimmedCounts), listing(song, counts); !reflect.DeepEqual(got, want) {
		t.Fatalf("skimming gives %q, but reading %q, for %q", got, want, file)
	}
}

type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) tags(most int) (tags string) {
	for range g.IntN(most) {
		name := g.pick("BPMS", "BPMS", "STOPS", "FREEZES", "DELAYS", "WARPS", "FAKES",
			"SCROLLS", "SPEEDS", "LABELS", "TICKCOUNTS")
		value := g.pick("", "0=150", "0=90,4=200", "2=1.5", "1=-2", "0=120,3=-120,5=120", "0=1=0=0", "nonsense")
		if g.IntN(2) == 0 {
			name = g.pick("TITLE", "subtitle", "ARTIST", "TITLETRANSLIT", "SUBTITLETRANSLIT", "ARTISTTRANSLIT",
				"CREDIT", "DESCRIPTION",
				"SELECTABLE", "DISPLAYBPM", "OFFSET", "VERSION", "KEYSOUNDS", "BGCHANGES", "MUSIC", "CHARTNAME", "OTHER")
			value = g.pick("", "NO", "Caf\xe9", "曲", "100:200", "-0.25", "0.6", "0.72", "*", "challenge")
		}
		tags += "#" + name + ":" + value + g.pick(";", ";\n", "\n")
	}
	return tags
}

// notes returns rows that each end in a line feed, with odd ones among them if untidy.
func (g generator) notes(width int, untidy bool) string {
	var b strings.Builder
	for measure := range g.IntN(6) {
		if measure > 0 {
			b.WriteString(g.pick(",\n", ",\n", ", // measure\n", "&\n"))
		}
		for range []int{0, 4, 4, 7, 8, 16, 96, 200}[g.IntN(8)] {
			for range width {
				switch roll := g.IntN(100); {
				case roll < 20:
					b.WriteString(g.pick("1", "1", "1", "2", "3", "3", "4", "M", "L", "F", "K"))
				case roll == 20 && untidy:
					b.WriteString(g.pick("", "00", "X", "y", "1[0]", "{1|n|1|0}", "{2|n|1|0}", "\xb1", "?"))
				default:
					b.WriteByte('0')
				}
			}
			b.WriteByte('\n')
		}
	}
	return b.String()
}

func (g generator) style() *chart.Style {
	name := g.pick("dance-single", "dance-single", "dance-solo", "dance-double", "dance-routine",
		"pump-single", "pump-double", "bm-double7")
	return chart.StyleNamed(name)
}

func TestSkimmingAgreesWithReading(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(1, 2))}
	var skimmer simfile.Skimmer // one for all, so that nothing may carry over
	loaded := 0
	for i := range 600 {
		format := simfile.Format(i % 2)
		file := g.tags(10)
		for range g.IntN(4) {
			style := g.style()
			slot := g.pick("Easy", "Hard", "Hard", "?")
			meter := g.pick("1", "9")
			notes := strings.ReplaceAll(g.notes(len(style.Columns), g.IntN(2) == 0), "\n", g.pick("\n", "\r\n", " \n"))
			if format == simfile.SM {
				file += smChart(style.Name, g.pick("", "Author"), slot, meter, notes)
			} else {
				file += sscChart("#STEPSTYPE:"+style.Name+";#DIFFICULTY:"+slot+";#METER:"+meter+";\n"+g.tags(5), notes)
			}
		}
		r, err := try(format, file)
		checkSkim(t, &skimmer, format, file, r.Song)
		if err == nil {
			loaded++
		}
	}
	if loaded < 300 {
		t.Errorf("only %d of the files loaded", loaded)
	}
}

// tidyNotes returns rows whose holds all end, but for one row in flawEvery, which has any symbol anywhere.
func (g generator) tidyNotes(width, flawEvery int) string {
	symbols := [][]string{{"1"}, {"1", "1", "1", "2", "4", "M", "L", "F"}}[g.IntN(2)]
	var b strings.Builder
	held := make([]bool, width)
	writeRow := func(isLast bool) {
		row := []byte(strings.Repeat("0", width))
		for column := range row {
			switch {
			case held[column] && (isLast || g.IntN(3) == 0):
				row[column] = '3'
				held[column] = false
			case !held[column] && !isLast && g.IntN(4*width) == 0:
				row[column] = g.pick(symbols...)[0]
				held[column] = row[column] == '2' || row[column] == '4'
			}
		}
		if g.IntN(flawEvery) == 0 {
			row[g.IntN(width)] = g.pick("0", "1", "2", "3", "M", "K", "X", " ", "\x00")[0]
		}
		b.Write(row)
		b.WriteString(g.pick(append(slices.Repeat([]string{"\n"}, 60), "\n\n", "\r", "0\n", "[0]\n", "//\n")...))
	}
	for range g.IntN(5) {
		apart := 1 << g.IntN(5)
		for line := range []int{1, 4, 4, 8, 12, 16, 16, 48, 192}[g.IntN(9)] {
			if line%apart == 0 {
				writeRow(false)
			} else {
				b.WriteString(strings.Repeat("0", width) + "\n")
			}
		}
		b.WriteString(g.pick(",\n", ",\n", ",", ", // measure\n"))
	}
	writeRow(true)
	return b.String()
}

func TestSkimmingAgreesWithReadingOnTidyCharts(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(5, 6))}
	var skimmer simfile.Skimmer
	for range 1500 {
		file := header + g.pick("", "", "#WARPS:1=2,9.5=0.25;", "#FAKES:0=1,3=6,4=1;#STOPS:2=1;", "#WARPS:2=4;#STOPS:4=1;",
			"#OFFSET:9000000;", "#BPMS:0=0.0001;")
		for _, slot := range []string{"Easy", "Hard"} {
			style := g.style()
			notes := g.tidyNotes(len(style.Columns), []int{30, 10_000}[g.IntN(2)])
			notes = strings.ReplaceAll(notes, "\n", g.pick("\n", "\n", "\r\n", "\r", " \n", "     \n"))
			file += sscChart("#STEPSTYPE:"+style.Name+";#DIFFICULTY:"+slot+";", notes)
		}
		r, _ := try(simfile.SSC, file)
		checkSkim(t, &skimmer, simfile.SSC, file, r.Song)
	}
}

func TestSkimmingDoesNotTakeARowForOneOfAnotherStyle(t *testing.T) {
	padding := strings.Repeat("#OTHER:;", 3)
	file := header + sscChart("#STEPSTYPE:pump-single;", "00000\n00001\n") +
		sscChart("#STEPSTYPE:dance-single;", "0000 \n0000!\n") + padding // '!' is to ' ' as '1' is to '0'
	checkSkim(t, &simfile.Skimmer{}, simfile.SSC, file, read(t, simfile.SSC, file).Song)
}

// A comment after each row keeps it from the word-at-a-time path.
func TestFastRowsAgreeWithSlowOnes(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(3, 4))}
	for range 300 {
		style := g.style()
		notes := g.notes(len(style.Columns), g.IntN(2) == 0)
		with := func(lineEnd string) *chart.Chart {
			written := strings.ReplaceAll(notes, "\n", lineEnd)
			return read(t, simfile.SM, header+smChart(style.Name, "", "Hard", "9", written)).Charts[0]
		}
		fast, slow := with(g.pick("\n", "\r\n")), with("//\n")
		if fast.Hash != slow.Hash || !reflect.DeepEqual(fast.Notes, slow.Notes) {
			t.Fatalf("they differ for %s %q", style.Name, notes)
		}
	}
}

func TestSkimmingListsNothingPastALimit(t *testing.T) {
	for name, file := range map[string]string{
		"scenes":   header + "#BGCHANGES:" + strings.Repeat("1=a,", 200_001) + ";" + sscChart("", eightTaps),
		"measures": header + sscChart("", strings.Repeat("0000\n,", 1_000_001)),
		"segments": header + "#SCROLLS:" + strings.Repeat("1=1,", 2100) + ";" + strings.Repeat(sscChart("", ""), 999),
	} {
		if _, err := try(simfile.SSC, file); err == nil {
			t.Errorf("%s: the file is within the limit", name)
		}
		checkSkim(t, &simfile.Skimmer{}, simfile.SSC, file, nil)
	}
}
