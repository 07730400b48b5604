package results

import (
	"strconv"

	"footwork/chart"
	"footwork/game/mode"
	"footwork/game/sequence"
	"footwork/game/songs"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/input"
	"footwork/input/control"
	"footwork/library/scores"
	"footwork/render/icon"
)

// TallyExits is where the results of several songs can lead. Either may be nil.
type TallyExits struct {
	Again func()
	Watch func(*scores.CoursePlay)
}

// tallyScreen shows how a course or a queue went. A course has the ceremony of one long song.
type tallyScreen struct {
	// song holds that ceremony.
	song    *Screen
	tally   sequence.Tally
	exits   TallyExits
	actions ui.Menu
	// first is the index of the first song on show.
	first int
}

// OfSequence shows a tally that is not empty.
func OfSequence(place *ui.Place, services Services, exits TallyExits, tally sequence.Tally) ui.Screen {
	var outcome stage.Outcome
	for i, play := range tally.Plays {
		player := stage.PlayerOutcome{Chart: &chart.Chart{Style: chart.DanceSingle}, Sheet: sheetOf(services, play)}
		if len(tally.Bests) > 0 {
			player.Saved = &songs.Saved{Play: asOneSong(play), Best: asOneSong(tally.Bests[i])}
		} else {
			outcome.Watched = asOneSong(play)
		}
		outcome.Players = append(outcome.Players, player)
	}
	s := &tallyScreen{song: New(place, services, Exits{}, outcome), tally: tally, exits: exits}
	if !tally.IsCourse {
		s.song.settledAt = place.Now() + leastSettling
	}
	s.actions = ui.Menu{Items: s.items, Across: true}
	return s
}

// asOneSong returns nil for nil.
func asOneSong(play *scores.CoursePlay) *scores.Play {
	if play == nil {
		return nil
	}
	song := &scores.Play{Summary: play.Summary, Unranked: play.Unranked, Paused: play.Paused}
	song.Recording.Rules = play.Rules
	return song
}

func sheetOf(services Services, play *scores.CoursePlay) mode.Sheet {
	sheet := mode.Sheet{Summary: play.Summary}
	rules := play.Rules.For(chart.Dance)
	if rules.HasEX {
		sheet.Detail = "EX " + play.Summary.EX.String()
	}
	for _, judgment := range rules.Judgments() {
		for _, count := range play.Summary.Counts {
			if count.Name == rules.NameOf(judgment) {
				colour := services.Prefs.Theme().Judgment(rules, judgment)
				line := mode.Line{Name: count.Name, Figure: strconv.Itoa(count.Count), Colour: colour}
				sheet.Counts = append(sheet.Counts, line)
			}
		}
	}
	return sheet
}

func (s *tallyScreen) Name() string                { return "tally" }
func (s *tallyScreen) Keys() ui.Keys               { return s.song.Keys() }
func (s *tallyScreen) Focus() ui.Focus             { return ui.Focus{Menu: &s.actions} }
func (s *tallyScreen) Art() ui.Art                 { return s.tally.Art }
func (s *tallyScreen) Activity() ui.Activity       { return s.song.Activity() }
func (s *tallyScreen) Update(frame *ui.Frame) bool { return s.song.Update(frame) }

func (s *tallyScreen) items() []ui.Item {
	items := []ui.Item{{Icon: icon.Tick, Label: "Done", Choose: s.song.place.Close}}
	if s.exits.Again != nil {
		items = append(items, ui.Item{Icon: icon.Restart, Label: "Play again", Choose: s.exits.Again})
	}
	for i, play := range s.tally.Plays {
		if s.exits.Watch != nil {
			label := s.song.label(i, "Watch the replay", "Replay")
			items = append(items, ui.Item{Icon: icon.Play, Label: label, Choose: func() { s.exits.Watch(play) }})
		}
	}
	if !s.tally.IsCourse {
		return items
	}
	return append(items, ui.Item{Icon: icon.Save, Label: "Save picture", Choose: s.savePicture})
}

func (s *tallyScreen) Command(c input.Command) {
	onlySkips := s.song.ceremony.underWay() && (c.Action == control.Confirm || c.Action.IsMove())
	s.song.skip()
	_, down := ui.Direction(c.Action)
	switch {
	case s.song.isStillDancing(c) || onlySkips:
	case c.Action == control.Picture && s.tally.IsCourse:
		s.savePicture()
	case c.Action == control.Retry && s.exits.Again != nil:
		s.exits.Again()
	case down != 0:
		s.first = max(min(s.first+down, len(s.tally.Plays[0].Legs)-s.legsShown()), 0)
	case !s.actions.Handle(c.Action):
		s.song.place.CloseOnCancel(c)
	}
}
