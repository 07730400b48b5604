package scores

import (
	"database/sql"

	"golang.org/x/sync/errgroup"

	"footwork/chart"
	"footwork/internal/cores"
	"footwork/judge/replay"
	"footwork/library/scores/internal/onefile"
)

// oldPlay is a play of version 1 on its way to version 2.
type oldPlay struct {
	id    int64
	entry entry
	// play stays nil if the entry is damaged, and such a play is left as it is.
	play *Play
	// before is the play as it was stored.
	before Play
}

func takeToVersion2(tx onefile.Tx) error {
	for _, table := range []string{briefsTable, awaitedTable, workoutsTable, drillsTable, coursesTable, madeTable} {
		if _, err := tx.Exec(table); err != nil {
			return err
		}
	}
	return reconsiderPlays(tx)
}

// reconsiderPlays marks the plays that were paused, gives floor plays
// the points that guessing took, ranks fails that were left part-way, and unranks charts with no steps.
// It gives each its brief. No recording or chart is changed.
func reconsiderPlays(tx onefile.Tx) error {
	reranked := map[chart.Key]bool{}
	for after := int64(0); ; {
		plays, err := readOldPlays(tx, after)
		if err != nil {
			return err
		}
		if len(plays) == 0 {
			break
		}
		for i := range plays {
			if err := plays[i].rewrite(tx, reranked); err != nil {
				return err
			}
		}
		after = plays[len(plays)-1].id
	}
	for key := range reranked {
		if err := findBests(tx, key); err != nil {
			return err
		}
	}
	return nil
}

// readOldPlays returns a few plays, without their charts, from after an ID.
func readOldPlays(tx onefile.Tx, after int64) (plays []oldPlay, err error) {
	err = eachRow(tx, func(row *sql.Rows) error {
		var old oldPlay
		err := row.Scan(&old.id, (*[]byte)(&old.entry.Details), &old.entry.Recording)
		plays = append(plays, old)
		return err
	}, `SELECT id, details, recording FROM plays JOIN recordings ON play = id
		WHERE id > ? ORDER BY id LIMIT ?`, after, batchSize)
	var decoding errgroup.Group
	decoding.SetLimit(cores.Count())
	for i := range plays {
		decoding.Go(func() error {
			p, err := readDetails(plays[i].entry.Details)
			if err == nil && p.Recording.UnmarshalBinary(plays[i].entry.Recording) == nil {
				plays[i].play = p
				plays[i].before = *p
			}
			return nil
		})
	}
	_ = decoding.Wait()
	return plays, err
}

func (old *oldPlay) rewrite(tx onefile.Tx, reranked map[chart.Key]bool) error {
	p := old.play
	if p == nil {
		return nil
	}
	// Reading a chart is slow, and can change only these.
	if p.Recording.MayLackPoints() || p.Summary.Timed == 0 || p.Summary.Failed && !p.Finished {
		scan := func(row *sql.Rows) error { return row.Scan(&old.entry.Chart) }
		if err := eachRow(tx, scan, "SELECT chart FROM charts WHERE key = ?", p.Key[:]); err != nil {
			return err
		}
		p.Chart, _ = replay.DecodeChart(old.entry.Chart) // With a damaged one, the play keeps its rank.
	}
	p.reconsider()
	if err := keepBrief(tx, p, old.id); err != nil {
		return err
	}
	if p.Unranked != old.before.Unranked || p.merit() != old.before.merit() {
		reranked[p.Key] = true
	} else if p.Paused == old.before.Paused {
		return nil
	}
	details, err := p.details()
	if err != nil {
		return err
	}
	_, err = tx.Exec("UPDATE plays SET details = ? WHERE id = ?", string(details), old.id)
	return err
}

// findBests works out the bests of a chart afresh.
func findBests(tx onefile.Tx, key chart.Key) error {
	if _, err := tx.Exec("DELETE FROM bests WHERE key = ?", key[:]); err != nil {
		return err
	}
	plays, err := readBatch(tx, "SELECT id, at, details FROM plays WHERE key = ? ORDER BY id", key[:])
	if err != nil {
		return err
	}
	plays.decode()
	for _, p := range plays.plays {
		if err := offerAsBest(tx, p, p.ID); err != nil {
			return err
		}
	}
	return nil
}
