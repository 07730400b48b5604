package scores

import (
	"database/sql"
	"fmt"
	"sync"

	"footwork/library/scores/internal/onefile"
)

const (
	batchSize        = 256
	mostBatchesAhead = 8
)

// batch is rows that are read and decoded together. Decoding is most of the work of a list, so it
// goes on while later rows are read and earlier ones are used.
type batch struct {
	ids     []int64
	details [][]byte
	lastAt  int64

	decoding   sync.WaitGroup
	plays      []*Play
	unreadable error
}

// readBatch takes a query of id, at and details.
func readBatch(tx onefile.Tx, query string, args ...any) (*batch, error) {
	b := new(batch)
	return b, eachRow(tx, func(row *sql.Rows) error {
		var id int64
		var details []byte
		err := row.Scan(&id, &b.lastAt, &details)
		b.ids = append(b.ids, id)
		b.details = append(b.details, details)
		return err
	}, query, args...)
}

func (b *batch) decode() {
	for i, id := range b.ids {
		p, err := readDetails(b.details[i])
		if err != nil {
			b.unreadable = fmt.Errorf("cannot read play %d: %w", id, err)
			continue
		}
		p.ID = id
		b.plays = append(b.plays, p)
	}
}
