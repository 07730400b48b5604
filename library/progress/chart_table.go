package progress

import (
	"math/bits"

	"footwork/judge/replay"
	"footwork/library/scores"
)

type chartRecord struct {
	chart scores.Fingerprint
	// meter is that of its latest play.
	meter int16
	mark
}

type mark struct {
	lamp      replay.Lamp
	inLibrary bool
}

// chartTable is a hash table whose free slots have no chart. Fingerprints are hashes already, and with a large
// library the page would wait longer for a map of them.
type chartTable []chartRecord

func newChartTable(most int) chartTable {
	t := make(chartTable, 1<<bits.Len(uint(most+most/4)))
	clear(t) // Fresh memory that is read before it is written takes two page faults.
	return t
}

// list marks charts as in the library, and returns what the record of each was. With nothing else to do in the loop,
// the processor waits for many places in the table at once.
func (t chartTable) list(charts []scores.Fingerprint) []mark {
	before := make([]mark, len(charts))
	for i, chart := range charts {
		record := t.recordOf(chart)
		before[i] = record.mark
		record.inLibrary = true
	}
	return before
}

// recordOf adds one if there is none.
func (t chartTable) recordOf(chart scores.Fingerprint) *chartRecord {
	mask := scores.Fingerprint(len(t) - 1)
	for i := chart ^ chart>>32; ; i++ {
		if record := &t[i&mask]; record.chart == chart || record.chart == 0 {
			record.chart = chart
			return record
		}
	}
}
