package arrows

import (
	"time"

	"footwork/chart"
	"footwork/input/control"
	"footwork/judge"
	"footwork/render"
	"footwork/render/scroll"
	"footwork/timing"
)

// flash is the last thing that happened in a column.
type flash struct {
	judgment judge.Judgment
	at       time.Duration
	dropped  timing.SongTime // A hold was last let go then.
}

// droppedAt returns where the point at which a hold was let go has scrolled to.
func (fl *flash) droppedAt(v *scroll.View) float64 {
	return v.Distance(v.Timing.BeatAt(fl.dropped), fl.dropped)
}

func (f *Field) followJudge(ui *render.UI, panels []control.PanelState) {
	for i := range f.columns {
		if col := &f.columns[i]; panels[i].Presses != col.presses {
			col.presses = panels[i].Presses
			col.pressedAt = ui.Now
		}
	}
	outcomes := f.judge.Outcomes()
	notes := f.chart.Notes
	for _, o := range outcomes[f.outcomesSeen:] {
		if o.Judgment.Hit() {
			f.flashRow(ui, o.Note, o.Judgment)
			continue
		}
		fl := &f.columns[notes[o.Note].Column].flash
		fl.judgment = o.Judgment
		fl.at = ui.Now
		if o.Judgment == judge.Miss {
			f.flashMissed(ui, o.Note)
		}
		if o.Judgment == judge.Dropped || o.Judgment == judge.TickMissed {
			fl.dropped = o.At
		}
	}
	f.outcomesSeen = len(outcomes)
}

// rowAround returns the bounds of the notes that share a beat with notes[index].
func rowAround(notes []chart.Note, index int32) (first, end int32) {
	for first = index; first > 0 && notes[first-1].Beat == notes[index].Beat; {
		first--
	}
	for end = index; int(end) < len(notes) && notes[end].Beat == notes[index].Beat; {
		end++
	}
	return first, end
}

func (f *Field) flashRow(ui *render.UI, index int32, judgment judge.Judgment) {
	notes := f.chart.Notes
	for i, end := rowAround(notes, index); i < end; i++ {
		if fl := &f.columns[notes[i].Column].flash; notes[i].Step() {
			fl.judgment = judgment
			fl.at = ui.Now
		}
	}
}
