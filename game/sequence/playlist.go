package sequence

import "footwork/library/course"

// legAt draws anew for each round of a course that repeats.
func legAt(trail *course.Trail, seed uint64, index int) (leg course.Leg, count int, found bool) {
	legs := trail.Draw(seed)
	switch round := index / len(legs); {
	case trail.Repeats:
		return trail.Draw(seed + uint64(round))[index%len(legs)], 0, true
	case round == 0:
		return legs[index], len(legs), true
	default:
		return leg, len(legs), false
	}
}

// SongOf returns a leg with a chart for each player.
func SongOf(leg course.Leg, levels []course.Level) Song {
	song := Song{Entry: leg.Song, Rate: leg.Rate}
	for _, level := range levels {
		song.Charts = append(song.Charts, leg.At(level))
	}
	return song
}

// Playlist dances a trail's songs each by itself, so that nothing is carried and each can be a best.
func Playlist(choice course.Choice, seed uint64) Sequence {
	next := func(sofar []Result) (Song, bool) {
		leg, count, found := legAt(choice.Trail, seed, len(sofar))
		if !found {
			return Song{}, false
		}
		song := SongOf(leg, choice.Levels)
		song.Place = placeName(len(sofar), count)
		return song, true
	}
	return Sequence{
		Title: choice.Title, Kind: "playlist", Next: next, ForTwo: len(choice.Levels) > 1, Autoplay: choice.Autoplay,
	}
}
