package authoring

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"footwork/chart"
	"footwork/chart/modifier"
	"footwork/loader"
	"footwork/loader/diag"
)

var (
	unknownModifier = &diag.Rule{
		Code: "unknown-modifier", Severity: diag.Warning,
		Fix: "check its spelling and that commas separate the modifiers; docs/reference/effects.md lists those that work",
	}
	tooManyAttacks = &diag.Rule{Code: "too-many-attacks", Severity: diag.Warning, Fix: "use fewer and longer attacks"}

	// Comments are matched so that the attacks in them are not counted.
	modsKey = regexp.MustCompile(`(?i)//[^\r\n]*|(mods\s*=)`)
)

// checkAttacks reports each unknown modifier once for the song and once for each chart, where it is first used.
func checkAttacks(doc loader.Document) {
	checker := attackChecker{doc}
	checker.check(nil, doc.Song.Attacks, nil)
	for _, c := range doc.Song.Charts {
		checker.check(c, c.Attacks, c.NoteAttacks)
	}
}

type attackChecker struct{ loader.Document }

// misuse is a modifier that is not known, with the attack that first has it.
type misuse struct {
	written       string
	attack, count int
}

func (a *attackChecker) check(c *chart.Chart, timed []chart.Attack, onNotes []chart.NoteAttack) {
	if len(timed)+len(onNotes) == 0 {
		return
	}
	if modifier.NewTimeline(timed, onNotes, modifier.Playback{}).Cut {
		a.Log.Add(tooManyAttacks, a.Layout.Tag(c, "ATTACKS"),
			"these attacks set more than %d levels, and the later ones are left out", modifier.MostChanges)
	}
	var misuses []*misuse
	byName := map[string]*misuse{}
	read := func(index int, modifiers string) {
		_, unknown := modifier.Parse(modifiers)
		for _, written := range unknown {
			name := strings.ToLower(written[strings.LastIndexAny(written, " \t%")+1:])
			if byName[name] == nil {
				byName[name] = &misuse{written: written, attack: index}
				misuses = append(misuses, byName[name])
			}
			byName[name].count++
		}
	}
	for i, attack := range timed {
		read(i, attack.Modifiers)
	}
	for i, attack := range onNotes {
		read(len(timed)+i, attack.Modifiers)
	}

	tag := a.Layout.Tag(c, "ATTACKS")
	finder := attackFinder{offset: tag.Offset}
	for _, m := range misuses {
		at := tag
		switch {
		case a.Log.Full(unknownModifier):
		case m.attack < len(timed):
			at.Offset = finder.find(a.Text, m)
		default:
			attack := onNotes[m.attack-len(timed)]
			at = a.Layout.Notes(c)(&chart.Note{Beat: attack.Beat, Column: attack.Column})
		}
		times := ""
		if m.count > 1 {
			times = fmt.Sprintf(", the first of %d uses", m.count)
		}
		a.Log.Add(unknownModifier, at,
			"%s is not a modifier that Footwork knows, so it does nothing%s", []byte(m.written), times)
	}
}

// attackFinder walks through the attacks of a tag.
type attackFinder struct{ offset, passed int }

// find returns where a misuse is written. They must be asked for in order.
func (f *attackFinder) find(file []byte, m *misuse) int {
	for f.passed <= m.attack && f.offset < len(file) {
		match := modsKey.FindSubmatchIndex(file[f.offset:])
		if match == nil {
			return f.offset
		}
		f.offset += match[1]
		if match[2] >= 0 {
			f.passed++
		}
	}
	list := file[min(f.offset, len(file)):]
	if end := bytes.IndexAny(list, ":;"); end >= 0 {
		list = list[:end]
	}
	return f.offset + max(bytes.Index(list, []byte(m.written)), 0)
}
