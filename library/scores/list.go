package scores

import (
	"cmp"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"footwork/chart"
	"footwork/internal/cores"
	"footwork/library/scores/internal/onefile"
)

// Filter chooses plays. Its zero value chooses them all.
type Filter struct {
	Profile string
	Key     chart.Key
	// Text is words that must each be in the song's title, artist or pack, in any case.
	Text string
	// Since and Before, if set, bound the plays' times.
	Since, Before time.Time
	// Best leaves only the best of each profile, chart and category.
	Best  bool
	Limit int
	// AsStored starts from the last to be stored, whatever the plays' dates.
	AsStored bool
}

// History returns plays from the newest, without their events or charts. If some are damaged it
// returns the rest, and an error.
func (s *Store) History(filter Filter) (plays []*Play, err error) {
	err = s.Batches(filter, func(batch []*Play) error {
		plays = append(plays, batch...)
		return nil
	})
	return plays, err
}

// Batches is History for more plays than should be in memory at once. It gives them to visit a few
// at a time, until that fails. The file is free between batches, so no save waits for visit.
func (s *Store) Batches(filter Filter, visit func([]*Play) error) (err error) {
	var queue []*batch
	var unreadable, stopped error
	drainTo := func(length int) {
		for ; len(queue) > length; queue = queue[1:] {
			b := queue[0]
			b.decoding.Wait()
			unreadable = cmp.Or(b.unreadable, unreadable)
			if len(b.plays) > 0 && stopped == nil {
				stopped = visit(b.plays)
			}
		}
	}
	var previous *batch
	for listed := 0; filter.Limit == 0 || listed < filter.Limit; listed += batchSize {
		count := batchSize
		if filter.Limit != 0 {
			count = min(count, filter.Limit-listed)
		}
		query, args := filter.query(previous, count)
		var b *batch
		err = s.read(func(tx onefile.Tx) (err error) {
			b, err = readBatch(tx, query, args...)
			return err
		})
		if err != nil {
			break
		}
		b.decoding.Go(b.decode)
		queue = append(queue, b)
		drainTo(min(cores.Count(), mostBatchesAhead))
		if len(b.ids) < count || stopped != nil {
			break
		}
		previous = b
	}
	drainTo(0)
	return cmp.Or(stopped, err, unreadable)
}

// query finds the plays that follow a batch, or the first if that is nil.
func (f *Filter) query(previous *batch, count int) (query string, args []any) {
	conditions := []string{"true"}
	require := func(condition string, values ...any) {
		conditions = append(conditions, condition)
		args = append(args, values...)
	}
	if f.Profile != "" {
		require("profile = ?", f.Profile)
	}
	if f.Key != (chart.Key{}) {
		require("key = ?", f.Key[:])
	}
	for word := range strings.FieldsSeq(searchable(f.Text)) {
		require("instr(search, ?)", word)
	}
	if !f.Since.IsZero() {
		require("at >= ?", f.Since.UnixMicro())
	}
	if !f.Before.IsZero() {
		require("at < ?", f.Before.UnixMicro())
	}
	if f.Best {
		// The + keeps to the order of time, or every best would be read and sorted.
		require("+id IN (SELECT play FROM bests)")
	}
	order := "at DESC, id DESC"
	if f.AsStored {
		order = "id DESC"
	}
	switch {
	case previous == nil:
	case f.AsStored:
		require("id < ?", previous.ids[len(previous.ids)-1])
	default:
		require("(at, id) < (?, ?)", previous.lastAt, previous.ids[len(previous.ids)-1])
	}
	where := strings.Join(conditions, " AND ")
	query = "SELECT id, at, details FROM plays WHERE " + where + " ORDER BY " + order + " LIMIT ?"
	return query, append(args, count)
}

func searchable(text string) string { return cases.Fold().String(norm.NFKC.String(text)) }
