package feet

// isAmbiguous reports whether the rows after a jump are a quick run that starts as near to one foot as to the
// other, and soon needs the feet one way round.
func (p *pad) isAmbiguous(jump *Row, rows []Row, demands []demand) bool {
	const (
		hurried   = 250 * millisecond // With longer, a player has time to read ahead.
		readAhead = 8                 // rows
	)
	isHurriedStep := func(i int) bool { return demands[i].gap() < hurried && !rows[i].Notes().several() }
	if !isHurriedStep(0) || rows[0].Held != 0 || demands[0].has(mined) || jump.Notes().Count() != 2 {
		return false
	}
	column := rows[0].Notes().First()
	if p.distance[jump.Stance[0].Heel][column] != p.distance[jump.Stance[1].Heel][column] {
		return false
	}
	for i := 1; i < min(len(rows), readAhead) && isHurriedStep(i); i++ {
		if rows[i].Notes() == rows[i-1].Notes() {
			return false // A jack or a footswitch sets the feet right.
		}
		if p.places[rows[i].Notes().First()].x != p.places[column].x {
			return true
		}
	}
	return false
}
