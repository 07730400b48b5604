package course

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"footwork/chart"
	"footwork/judge"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/loader/text"
)

var (
	rankedSong = regexp.MustCompile(`^(BEST|WORST|GRADEBEST|GRADEWORST)\s*(\d{1,6})$`)
	wholeRange = regexp.MustCompile(`^(\d{1,6})(?:\s*(?:\.\.+|-)\s*(\d{1,6}))?$`)
	// These are words among a song's modifiers.
	awardWord = regexp.MustCompile(`^award\s*(\d{1,3})$`)
	meterWord = regexp.MustCompile(`^meter(\d{1,6})$`)
	rateWord  = regexp.MustCompile(`^(\d*\.?\d+)xmusic$`)

	orders = map[string]Order{
		"best": MostPlayed, "mostplays": MostPlayed, "worst": LeastPlayed, "fewestplays": LeastPlayed,
		"gradebest": BestScored, "topgrades": BestScored, "gradeworst": WorstScored, "lowestgrades": WorstScored,
		"randomize": AtRandom,
	}
)

// usualMeters stand in for a difficulty that cannot be read, as in StepMania.
var usualMeters = Range{3, 6}

func whole(digits string) int {
	n, _ := strconv.Atoi(digits) // a pattern has matched them
	return n
}

// readSong reads where:difficulty:modifiers.
func (r *reader) readSong(value msd.Span) Entry {
	e := r.newEntry()
	where, rest, _ := value.Cut(':')
	difficulty, modifiers, _ := rest.Cut(':')
	e.Where = text.Printable(strings.TrimSpace(where.Path()))
	e.Difficulty = nameIn(difficulty)
	e.readWhere(strings.TrimSpace(where.Path()))
	if named, ok := draft.OldDifficultyNamed(e.Difficulty); ok {
		e.Want.Difficulties = []chart.Difficulty{named}
	} else if meters, ok := rangeOf(e.Difficulty); ok {
		e.Want.Meters = meters
	} else {
		r.log.Add(draft.BadValue, r.at, "%s is no difficulty or range of meters, so 3..6 is taken", difficulty.Bytes())
		e.Want.Meters = usualMeters
	}
	e.readModifiers(strings.ReplaceAll(modifiers.Text(), ":", ","))
	return e
}

func (e *Entry) readWhere(where string) {
	if ranked := rankedSong.FindStringSubmatch(where); ranked != nil {
		e.Want.Order = orders[strings.ToLower(ranked[1])]
		e.Want.Rank = max(whole(ranked[2])-1, 0)
		return
	}
	parts := strings.FieldsFunc(where, func(r rune) bool { return r == '/' || r == '\\' })
	title := where
	if len(parts) > 0 {
		title = parts[len(parts)-1]
	}
	if len(parts) > 1 {
		e.Want.Packs = []string{parts[len(parts)-2]}
	}
	e.Hidden = strings.TrimSpace(title) == "*"
	if !e.Hidden {
		e.Want.Titles = []string{title}
	}
}

func rangeOf(written string) (Range, bool) {
	ends := wholeRange.FindStringSubmatch(strings.TrimSpace(written))
	if ends == nil {
		return Range{}, false
	}
	low := whole(ends[1])
	return Range{low, max(low, whole(ends[2]), 1)}, true
}

// readModifiers takes out the words that do more than change how notes are drawn.
func (e *Entry) readModifiers(list string) {
	var drawn []string
	for _, written := range draft.Modifiers(list) {
		if !e.readWord(strings.ToLower(written)) {
			drawn = append(drawn, written)
		}
	}
	e.Modifiers = strings.Join(drawn, ", ")
}

func (e *Entry) readWord(word string) (known bool) {
	award := awardWord.FindStringSubmatch(word)
	meter := meterWord.FindStringSubmatch(word)
	rate := rateWord.FindStringSubmatch(word)
	switch {
	case word == "showcourse" || word == "noshowcourse":
		e.Hidden = word == "noshowcourse"
	case word == "nodifficult":
		e.Steady = true
	case word == "nomines":
		e.NoMines = true
	case word == madeWord:
		e.Want.Made = true
	case chart.StyleNamed(word) != nil:
		e.Want.Style = chart.StyleNamed(word)
	case award != nil:
		e.GainLives = whole(award[1])
	case meter != nil:
		e.Want.Meters = Range{whole(meter[1]), whole(meter[1])}
	case rate != nil:
		value, _ := msd.Number([]byte(rate[1]))
		e.Rate = min(max(value, judge.SlowestRate), judge.FastestRate)
	default:
		var turn chart.Turn
		if turn.UnmarshalText([]byte(word)) != nil {
			return false
		}
		e.Turn = turn
	}
	return true
}

// readSongSelect reads NAME=value:NAME=value.
func (r *reader) readSongSelect(value msd.Span) Entry {
	e := r.newEntry()
	e.Where = nameIn(value)
	for field := range value.Split(':') {
		name, said, _ := field.Cut('=')
		if !field.Blank() && !r.readChoice(&e, strings.ToUpper(name.Text()), said) {
			r.log.Add(draft.BadValue, r.at, "no song can be chosen by %s, so that is left out", field.Bytes())
		}
	}
	e.Hidden = e.Hidden || !e.Named() && e.Want.Order == AtRandom
	return e
}

func (r *reader) readChoice(e *Entry, name string, value msd.Span) (understood bool) {
	var list []string
	for part := range value.Split(',') {
		list = append(list, part.Text())
	}
	list = slices.DeleteFunc(list, func(part string) bool { return part == "" })
	want := &e.Want
	understood = true
	switch name {
	case "TITLE":
		want.Titles = append(want.Titles, list...)
	case "GROUP":
		want.Packs = append(want.Packs, list...)
	case "ARTIST":
		want.Artists = append(want.Artists, list...)
	case "DIFFICULTY":
		e.Difficulty = nameIn(value)
		understood = want.addDifficulties(list)
	case "METER":
		e.Difficulty = strings.TrimSpace(e.Difficulty + " " + nameIn(value))
		want.Meters, understood = rangeOf(value.Text())
	case "BPMRANGE":
		want.Tempos, understood = rangeOf(value.Text())
	case "DURATION":
		want.Seconds, understood = rangeOf(value.Text())
	case "SORT":
		understood = len(list) == 2 && want.setOrder(list[0], list[1])
	case "MODS":
		e.readModifiers(value.Text())
	case "GAINSECONDS":
		e.GainTime = r.seconds(value.Text())
	case "GAINLIVES":
		e.GainLives = int(r.number(value.Text(), mostLives))
	default:
		return false
	}
	return understood
}

func (w *Want) addDifficulties(names []string) (allKnown bool) {
	allKnown = true
	for _, name := range names {
		difficulty, known := draft.OldDifficultyNamed(name)
		allKnown = allKnown && known
		if known && !slices.Contains(w.Difficulties, difficulty) {
			w.Difficulties = append(w.Difficulties, difficulty)
		}
	}
	return allKnown
}

func (w *Want) setOrder(name, rank string) bool {
	order, known := orders[strings.ToLower(name)]
	place, isNumber := rangeOf(rank)
	if known && isNumber {
		w.Order = order
		w.Rank = max(place.Low-1, 0)
	}
	return known && isNumber
}
