package simfile

import (
	"footwork/chart"
	"footwork/loader/msd"
)

// Measures returns the text of each of c's measures, without its comma. A routine has a part for each player.
func (l *Layout) Measures(c *chart.Chart) (parts [][]msd.Span) {
	notes := l.charts[c].notes
	var s measureScanner
	s.reset(notes, c.Style, &hasher{})
	var part []msd.Span
	for {
		ending := s.next()
		measure := notes.Between(s.start, s.at)
		if ending != endOfNotes {
			measure.End--
		}
		if ending != ',' || s.counts() {
			part = append(part, measure)
		}
		if ending == ',' {
			continue
		}
		parts = append(parts, part)
		part = nil
		if ending != nextPlayer || len(parts) == 2 {
			return parts
		}
	}
}
