package scores

import (
	"database/sql"
	"encoding/json"
	"errors"

	"footwork/library/scores/internal/onefile"
)

// each calls scan for every row of a query, again from the first if the file changes under it.
func (s *Store) each(scan func(*sql.Rows) error, query string, args ...any) error {
	return s.read(func(tx onefile.Tx) error { return eachRow(tx, scan, query, args...) })
}

func eachRow(tx onefile.Tx, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for err == nil && rows.Next() {
		err = scan(rows)
	}
	return errors.Join(err, rows.Err())
}

// listOf returns what scan makes of each row of a query. If that must be read again, the list starts afresh.
func listOf[T any](s *Store, scan func(*sql.Rows, *T) error, query string, args ...any) (list []T, err error) {
	err = s.read(func(tx onefile.Tx) error {
		list = nil
		return eachRow(tx, func(row *sql.Rows) error {
			var item T
			err := scan(row, &item)
			if err == nil {
				list = append(list, item)
			} else if errors.Is(err, errSkip) {
				return nil
			}
			return err
		}, query, args...)
	})
	return list, err
}

// errSkip leaves a damaged row out of a list.
var errSkip = errors.New("the row is damaged")

func scanOne[T any](row *sql.Rows, value *T) error { return row.Scan(value) }

func scanJSON[T any](row *sql.Rows, value *T) error {
	var details []byte
	err := row.Scan(&details)
	if err == nil && json.Unmarshal(details, value) != nil {
		return errSkip
	}
	return err
}

// setOf returns the values of a query of one column.
func setOf[T comparable](s *Store, query string, args ...any) (map[T]bool, error) {
	values, err := listOf(s, scanOne[T], query, args...)
	set := make(map[T]bool, len(values))
	for _, value := range values {
		set[value] = true
	}
	return set, err
}
