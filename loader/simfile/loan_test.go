package simfile_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"footwork/chart"
	"footwork/loader/diag"
	"footwork/loader/simfile"
)

func TestNotesLentInPartsAreThoseOfAWholeReading(t *testing.T) {
	g := generator{rand.New(rand.NewPCG(7, 8))}
	divided := 0
	for range 120 {
		file := header + g.pick("", "", "#WARPS:1=2,90.5=30;#STOPS:200=1;", "#OFFSET:9000000;", "#BPMS:0=0.002;")
		for _, slot := range []string{"Easy", "Hard"} {
			style := g.style()
			notes := ""
			for range 20 {
				notes += g.notes(len(style.Columns), true) + "," + g.tidyNotes(len(style.Columns), 300) + ","
			}
			file += sscChart("#STEPSTYPE:"+style.Name+";#DIFFICULTY:"+slot+";", notes)
		}
		whole, wholeErr := try(simfile.SSC, file)

		lent := map[*chart.Chart][]chart.Note{}
		censuses := map[*chart.Chart]chart.Census{}
		take := func(c *chart.Chart) {
			if len(lent[c]) > 0 {
				divided++
			}
			lent[c] = append(lent[c], c.Notes...)
			census := censuses[c]
			census.Add(c.Notes)
			censuses[c] = census
		}
		log := diag.NewLog("song", []byte(file))
		song, _, err := simfile.ReadIn(simfile.Folder{}, []byte(file), simfile.SSC, log, simfile.Loan{To: take, InParts: true})
		if !reflect.DeepEqual(err, wholeErr) || len(log.Diagnostics()) != len(whole.diagnostics) {
			t.Fatalf("%v, %v; want %v, %v", err, log.Diagnostics(), wholeErr, whole.diagnostics)
		}
		if err != nil {
			continue
		}
		expect(t, "charts", len(song.Charts), len(whole.Charts))
		for i, c := range song.Charts {
			census, want := censuses[c], whole.Charts[i]
			if !slices.Equal(lent[c], want.Notes) || c.Hash != want.Hash || !reflect.DeepEqual(census.Stats(c), want.Stats()) {
				t.Fatalf("%s differs in %q", c.Label(), file)
			}
		}
	}
	if divided < 100 {
		t.Errorf("only %d parts followed another", divided)
	}
}
