package scores

import (
	"cmp"
	"database/sql"
	"fmt"
	"runtime"
	"sync"
)

// batch is rows that are decoded together. Decoding is most of the work of a list, so it goes on
// while later rows are read and earlier ones are used.
type batch struct {
	ids     []int64
	details [][]byte

	decoding   sync.WaitGroup
	plays      []*Play
	unreadable error
}

const batchSize = 128

func (b *batch) decode() {
	for i, id := range b.ids {
		if p, err := readDetails(b.details[i]); err != nil {
			b.unreadable = fmt.Errorf("cannot read play %d: %w", id, err)
		} else {
			p.ID, b.plays = id, append(b.plays, p)
		}
	}
}

// list gives visit the plays that a query of ids and details finds, in order, and at least one at a time.
func (s *Store) list(visit func([]*Play), query string, args ...any) error {
	var queue []*batch
	var unreadable error
	filling := new(batch)
	advance := func(leave int) {
		filling.decoding.Go(filling.decode)
		for queue, filling = append(queue, filling), new(batch); len(queue) > leave; queue = queue[1:] {
			b := queue[0]
			b.decoding.Wait()
			if unreadable = cmp.Or(b.unreadable, unreadable); len(b.plays) > 0 {
				visit(b.plays)
			}
		}
	}
	err := s.each(func(row *sql.Rows) error {
		var id int64
		var details []byte
		if err := row.Scan(&id, &details); err != nil {
			return err
		}
		if filling.ids, filling.details = append(filling.ids, id), append(filling.details, details); len(filling.ids) == batchSize {
			advance(2 * runtime.GOMAXPROCS(0))
		}
		return nil
	}, query, args...)
	advance(0)
	return cmp.Or(err, unreadable)
}
