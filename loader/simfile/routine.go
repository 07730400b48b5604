package simfile

import (
	"footwork/chart"
	"footwork/loader/diag"
)

// mergePlayers lays player 2's notes over player 1's. Player 2 wins a cell that both use, but gives
// way inside a hold of player 1's. A hold of player 2's erases what it covers and absorbs holds.
func (r *reader) mergePlayers(d *outline, first, second []chart.Note) []chart.Note {
	merged := r.spaceFor(len(first)+len(second), &r.merged)
	var latest [chart.MaxColumns]*chart.Note // in merged, which never moves
	lines := newLineFinder(d.layout(), d.chart)
	for len(first)+len(second) > 0 {
		var n chart.Note
		isSecond := len(first) == 0 || len(second) > 0 && byPlace(second[0], first[0]) <= 0
		if isSecond {
			n = second[0]
			second = second[1:]
		} else {
			n = first[0]
			first = first[1:]
		}
		over := latest[n.Column]
		if over == nil || n.Beat > over.EndBeat || n.Kind == chart.Keysound && n.Player == over.Player && n.Beat > over.Beat {
			merged = append(merged, n)
			if over == nil || n.Beat > over.EndBeat {
				latest[n.Column] = &merged[len(merged)-1]
			}
			continue
		}
		if !isSecond && over.Kind.Long() {
			over.EndBeat = max(over.EndBeat, n.EndBeat)
		}
		at := diag.Spot{Chart: d.chart}
		if !r.log.Full(playersCollide) {
			at = lines.spot(n.Beat, n.Player)
		}
		const problem = "both players need column %d here, so player %d's note is dropped"
		r.log.Add(playersCollide, at, problem, n.Column+1, n.Player)
	}
	return merged
}
