package imported

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"footwork/chart"
	"footwork/judge"
	"footwork/judge/replay"
	"footwork/library/scores"
	"footwork/loader/draft"
	"footwork/loader/text"
)

// highScore is one score as it is written, with the chart that it is listed under.
type highScore struct {
	pack, song                     string
	style, difficulty, description string
	// values has the text of its elements at any depth, by their names. It is nil between scores.
	values map[string]string
}

// judgments has the elements that count them. The second names are those from before StepMania 4.
var judgments = map[string]judge.Judgment{
	"W1": judge.Fantastic, "Marvelous": judge.Fantastic,
	"W2": judge.Excellent, "Perfect": judge.Excellent,
	"W3": judge.Great, "Great": judge.Great,
	"W4": judge.Decent, "Good": judge.Decent,
	"W5": judge.WayOff, "Boo": judge.WayOff,
	"Held": judge.Kept, "OK": judge.Kept,
	"LetGo": judge.Dropped, "NG": judge.Dropped,
	"Miss": judge.Miss, "MissedHold": judge.Forfeited,
	"HitMine": judge.MineHit, "AvoidMine": judge.MineAvoided,
	"CheckpointHit": judge.TickHit, "CheckpointMiss": judge.TickMissed,
}

func isWanted(element string) bool {
	_, isCount := judgments[element]
	others := []string{"PercentDP", "Grade", "DateTime", "MaxCombo", "Disqualified", "Modifiers", "SurviveSeconds"}
	return isCount || slices.Contains(others, element)
}

// play returns the score as a play, but for what depends on its rules.
func (h *highScore) play(game string) (scores.ImportedPlay, scoring, error) {
	difficulty, known := draft.OldDifficultyNamed(h.difficulty)
	scored, scoringErr := h.scoring()
	at, timeErr := parseTime(h.values["DateTime"])
	err := cmp.Or(scoringErr, timeErr)
	switch {
	case h.song == "" || h.style == "":
		err = errors.New("it names no song or no steps type")
	case !known:
		err = fmt.Errorf("%q is not a difficulty", shortName(h.difficulty))
	}
	if err != nil {
		return scores.ImportedPlay{}, scored, err
	}
	p := &scores.Play{
		At: at, Song: scores.Song{Title: text.Printable(h.song), Pack: text.Printable(h.pack)},
		Style: shortName(h.style), Difficulty: difficulty, Finished: !scored.Failed, NoRecording: true,
		Source:    &scores.Origin{Game: game},
		Recording: replay.Recording{Edition: judge.CurrentEdition, Rate: 1},
	}
	if difficulty == chart.Edit {
		p.Source.Description = h.description
	}
	takeModifiers(p, h.values["Modifiers"])
	if disqualified, _ := strconv.ParseBool(h.values["Disqualified"]); disqualified {
		p.Source.Unranked = scores.Disqualified
	}
	const longestPlay = 24 * time.Hour
	if seconds := parseNumber(h.values["SurviveSeconds"]); seconds > 0 && seconds < longestPlay.Seconds() {
		p.Source.Length = time.Duration(seconds * float64(time.Second))
	}
	folder := folderOf(h.pack, h.song)
	unique := identity(p, folder, h.values["DateTime"], &scored)
	return scores.ImportedPlay{Play: p, Folder: folder, Identity: unique}, scored, nil
}

// identity takes the time as it is written, so that it is the same in any time zone. Stored plays depend on it.
func identity(p *scores.Play, folder scores.Folder, written string, s *scoring) string {
	chartName := fmt.Sprintf("%q %q %d %q", folder, p.Style, p.Difficulty, p.Source.Description)
	result := fmt.Sprint(s.share, s.Failed, s.MaxCombo, s.Counts[judge.Fantastic:judge.Miss+1], p.Recording.Rate)
	sum := sha256.Sum256([]byte(chartName + written + " " + result))
	return fmt.Sprintf("%x", sum[:12])
}

func (h *highScore) scoring() (s scoring, err error) {
	percent := parseNumber(h.values["PercentDP"])
	if math.IsNaN(percent) || percent > 1 {
		return s, fmt.Errorf("its PercentDP, %q, is not a number from 0 to 1", shortName(h.values["PercentDP"]))
	}
	s.share = judge.Share(math.Round(max(percent, 0) * float64(wholeShare)))
	grade := strings.TrimPrefix(strings.ToLower(h.values["Grade"]), "grade_")
	s.Failed = grade == "failed" || grade == "e"
	s.tier, _ = strconv.Atoi(strings.TrimPrefix(grade, "tier"))
	s.MaxCombo = parseCount(h.values["MaxCombo"])
	for element, judgment := range judgments {
		s.Counts[judgment] += parseCount(h.values[element])
	}
	return s, nil
}

// parseNumber gives NaN for anything else. The games have written a decimal comma under some locales.
func parseNumber(written string) float64 {
	number, err := strconv.ParseFloat(strings.Replace(written, ",", ".", 1), 64)
	if err != nil {
		return math.NaN()
	}
	return number
}

// parseCount gives 0 for one that is missing, or absurd.
func parseCount(written string) int {
	const bits = 24
	count, err := strconv.ParseUint(written, 10, bits)
	if err != nil {
		return 0
	}
	return int(count)
}

// parseTime takes a date alone too, which is how the games write midnight.
func parseTime(written string) (time.Time, error) {
	for _, layout := range [...]string{time.DateTime, time.DateOnly} {
		if at, err := time.ParseInLocation(layout, written, time.Local); err == nil && at.Year() >= 1900 {
			return at, nil
		}
	}
	return time.Time{}, fmt.Errorf("its DateTime, %q, is not like 2026-05-02 20:14:09", shortName(written))
}

// easing has the modifiers that take steps away. Whether NoMines does is known only from the chart.
var easing = strings.Fields("little nojumps nohands noquads noholds norolls nolifts nostretch")

func takeModifiers(p *scores.Play, modifiers string) {
	const slowest, fastest = 0.1, 10
	p.Setup.Options = text.Printable(modifiers)
	for _, modifier := range draft.Modifiers(strings.ToLower(modifiers)) {
		number, isRate := strings.CutSuffix(modifier, "xmusic")
		switch rate := parseNumber(number); {
		case isRate && rate > 0:
			p.Recording.Rate = min(max(rate, slowest), fastest)
		case modifier == "nomines":
			p.Recording.Mods.NoMines = true
		case slices.Contains(easing, modifier):
			p.Source.Unranked = scores.NotesRemoved
		default:
			_ = p.Recording.Mods.Turn.UnmarshalText([]byte(modifier)) // most are not turns
		}
	}
}
