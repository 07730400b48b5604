package sequence

import (
	"math/rand/v2"
	"slices"
)

// Queue is the songs that have been put by in the list, to be danced one after another.
type Queue struct{ Songs []Song }

// Move takes a song some places later, and returns where it now is.
func (q *Queue) Move(index, by int) int {
	to := min(max(index+by, 0), len(q.Songs)-1)
	song := q.Songs[index]
	q.Remove(index)
	q.Songs = slices.Insert(q.Songs, to, song)
	return to
}

// Remove takes a song out.
func (q *Queue) Remove(index int) { q.Songs = slices.Delete(q.Songs, index, index+1) }

// Sequence dances the queue. Each song leaves it once it is over, so that what is left can be taken up again.
func (q *Queue) Sequence() Sequence {
	return Sequence{Title: "Queue", Kind: "queue", Next: Of(slices.Clone(q.Songs)), Each: func([]Result) { q.Remove(0) }}
}

// Endless shuffles songs, of which there is at least one. None comes again until all have, or twice in a row.
func Endless(songs []Song, seed uint64) Sequence {
	orderOf := func(round int) []int {
		if len(songs) <= 2 {
			round = 0 // two songs can only take turns
		}
		return rand.New(rand.NewPCG(seed, uint64(round))).Perm(len(songs))
	}
	next := func(sofar []Result) (Song, bool) {
		round := len(sofar) / len(songs)
		order := orderOf(round)
		if round > 0 && len(songs) > 2 && order[0] == orderOf(round - 1)[len(songs)-1] {
			order[0], order[1] = order[1], order[0]
		}
		song := songs[order[len(sofar)%len(songs)]]
		song.Place = placeName(len(sofar), 0)
		return song, true
	}
	return Sequence{Title: "Endless play", Kind: "session", Next: next}
}
