package course

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"footwork/chart"
	"footwork/library"
	"footwork/library/scores"
	"footwork/loader/text"
	"footwork/timing"
)

// largestPool bounds what each entry keeps. A random one is drawn from a sample of so many.
const largestPool = 1000

// Catalog finds the songs that courses ask for. It is for one goroutine at a time.
type Catalog struct {
	songs []*library.Entry
	// These go by folded names: of folders, and as the files give them.
	byTitle, byPack, byArtist map[string][]*library.Entry
	// records is called only for a course that ranks songs.
	records func() map[string]scores.SongRecord
	// pools remembers the answers to wants that name no song, which courses repeat many times.
	pools map[string][]Pick
}

// Pick is a song with the chart that an entry asks for.
type Pick struct {
	Song  *library.Entry
	Chart library.ChartEntry
}

// NewCatalog takes the songs of a library, and what gives the player's history by the songs' IDs.
func NewCatalog(songs []*library.Entry, records func() map[string]scores.SongRecord) *Catalog {
	c := &Catalog{
		songs: songs, records: records, pools: map[string][]Pick{},
		byTitle: map[string][]*library.Entry{}, byPack: map[string][]*library.Entry{},
		byArtist: map[string][]*library.Entry{},
	}
	for _, song := range songs {
		list := func(index map[string][]*library.Entry, names ...string) {
			for _, name := range names {
				name = fold(name)
				if listed := index[name]; name != "" && (len(listed) == 0 || listed[len(listed)-1] != song) {
					index[name] = append(listed, song)
				}
			}
		}
		pack, folder := foldersOf(song)
		list(c.byTitle, folder, song.Title, song.Title+" "+song.Subtitle, song.TitleTranslit,
			cmp.Or(song.TitleTranslit, song.Title)+" "+cmp.Or(song.SubtitleTranslit, song.Subtitle))
		list(c.byPack, pack, song.Pack)
		list(c.byArtist, song.Artist, song.ArtistTranslit)
	}
	return c
}

func fold(name string) string { return cases.Fold().String(norm.NFKC.String(strings.TrimSpace(name))) }

// foldersOf returns the names of a song's pack's folder and of its own.
func foldersOf(song *library.Entry) (pack, own string) {
	folder := filepath.Dir(song.Path)
	return folderName(filepath.Dir(folder)), folderName(folder)
}

// folderName is as a course can spell it: there a backslash parts two folders, and a star or a blank names none.
func folderName(path string) string {
	name := strings.TrimSpace(text.Name(filepath.Base(path), text.Western))
	if name == "" || name == "*" {
		return "_"
	}
	return strings.ReplaceAll(name, `\`, "_")
}

func lookUp(index map[string][]*library.Entry, names []string) (songs []*library.Entry) {
	folded := make([]string, len(names))
	for i, name := range names {
		folded[i] = fold(name)
	}
	slices.Sort(folded)
	for _, name := range slices.Compact(folded) {
		songs = append(songs, index[name]...)
	}
	return songs
}

// songsFor returns those that an entry's names allow.
func (c *Catalog) songsFor(e *Entry) []*library.Entry {
	want := &e.Want
	songs := c.songs
	if len(want.Titles) > 0 {
		songs = lookUp(c.byTitle, want.Titles)
	}
	inPacks := lookUp(c.byPack, want.Packs)
	if e.Named() && len(want.Packs) > 0 && len(inPacks) == 0 {
		// Packs are often renamed, and a title may have a slash in it.
		inOtherFolder := func(song *library.Entry) bool {
			_, folder := foldersOf(song)
			return fold(folder) != fold(want.Titles[0])
		}
		return append(lookUp(c.byTitle, []string{e.Where}), slices.DeleteFunc(songs, inOtherFolder)...)
	}
	if len(want.Packs) > 0 {
		songs = alsoIn(songs, inPacks)
	}
	if len(want.Artists) > 0 {
		songs = alsoIn(songs, lookUp(c.byArtist, want.Artists))
	}
	return songs
}

func alsoIn(songs, others []*library.Entry) (both []*library.Entry) {
	isOther := make(map[*library.Entry]bool, len(others))
	for _, song := range others {
		isOther[song] = true
	}
	for _, song := range songs {
		if isOther[song] {
			both = append(both, song)
		}
	}
	return both
}

// pool returns the picks among which an entry is drawn, which is one for a named or a ranked song.
func (c *Catalog) pool(course *Course, e *Entry, style *chart.Style) []Pick {
	want := e.Want
	want.Style = cmp.Or(want.Style, style)
	if e.Named() {
		return closest(c.picks(e, &want), course, e)
	}
	want.Rank = 0
	key := fmt.Sprintf("%#v", want)
	picks, known := c.pools[key]
	if !known {
		picks = c.ranked(c.picks(e, &want), want.Order)
		picks = slices.Clone(picks[:min(len(picks), largestPool)])
		c.pools[key] = picks
	}
	if want.Order == AtRandom {
		return picks
	}
	return picks[min(e.Want.Rank, len(picks)):min(e.Want.Rank+1, len(picks))]
}

func (c *Catalog) picks(e *Entry, want *Want) (picks []Pick) {
	inTempo := func(tempo timing.BPM) bool { return want.Tempos.has(int(math.Round(float64(tempo)))) }
	for _, song := range c.songsFor(e) {
		if !inTempo(song.LowBPM) || !inTempo(song.HighBPM) {
			continue
		}
		if !want.Seconds.has(int(song.Length.Seconds())) || !song.Selectable && !e.Named() {
			continue
		}
		if want.Made && len(want.Difficulties) > 0 {
			made := library.ChartEntry{
				Style: want.Style, Difficulty: want.Difficulties[0], Meter: want.Meters.Low,
				Length: song.Length, Credit: chart.MadeCredit,
			}
			picks = append(picks, Pick{song, made})
			continue
		}
		for _, listed := range song.Charts {
			inSlot := len(want.Difficulties) == 0 || slices.Contains(want.Difficulties, listed.Difficulty)
			if inSlot && listed.Style == want.Style && listed.Steps > 0 && want.Meters.has(listed.Meter) {
				picks = append(picks, Pick{song, listed})
			}
		}
	}
	return picks
}

// closest chooses among songs of one name: first by their folder's, and then the one that lies nearest to the course.
func closest(picks []Pick, course *Course, e *Entry) []Pick {
	if len(picks) <= 1 {
		return picks
	}
	path, _ := filepath.Abs(course.Path)
	nearness := func(p Pick) (shared int) {
		for shared < min(len(path), len(p.Song.Path)) && path[shared] == p.Song.Path[shared] {
			shared++
		}
		shared = strings.Count(path[:shared], string(filepath.Separator))
		if _, folder := foldersOf(p.Song); fold(folder) == fold(e.Want.Titles[0]) {
			shared += len(path)
		}
		return shared
	}
	return []Pick{slices.MaxFunc(picks, func(a, b Pick) int { return nearness(a) - nearness(b) })}
}

// ranked shuffles picks that have no order, and otherwise leaves one of each song.
// Songs with no score come last among scores.
func (c *Catalog) ranked(picks []Pick, order Order) []Pick {
	if order == AtRandom {
		rand.Shuffle(len(picks), func(i, j int) { picks[i], picks[j] = picks[j], picks[i] })
		return picks
	}
	picks = slices.CompactFunc(picks, func(a, b Pick) bool { return a.Song == b.Song })
	records := c.records()
	figures := make(map[*library.Entry]int, len(picks))
	for _, p := range picks {
		record := records[p.Song.ID()]
		worst := record.Thousandths
		if record.Plays == 0 {
			worst = math.MaxInt32
		}
		figures[p.Song] = [...]int{
			MostPlayed: -record.Plays, LeastPlayed: record.Plays, BestScored: -record.Thousandths, WorstScored: worst,
		}[order]
	}
	slices.SortStableFunc(picks, func(a, b Pick) int { return figures[a.Song] - figures[b.Song] })
	return picks
}
