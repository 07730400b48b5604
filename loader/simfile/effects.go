package simfile

import (
	"bytes"
	"cmp"
	"strings"

	"footwork/chart"
	"footwork/loader/draft"
	"footwork/loader/msd"
	"footwork/timing"
)

func sceneLayer(tagName string) (layer chart.Layer, ok bool) {
	switch tagName {
	case "BGCHANGES", "BGCHANGES1", "ANIMATIONS":
		return chart.Background, true
	case "BGCHANGES2":
		return chart.UpperBackground, true
	case "FGCHANGES":
		return chart.Foreground, true
	}
	return 0, false
}

// appendScenes reads entries of the form
// beat=file=rate=crossfade=rewind=loop=effect=file2=transition=colour1=colour2,
// which may stop after any part from the second on.
func (r *reader) appendScenes(scenes []chart.Scene, layer chart.Layer, tag msd.Tag) []chart.Scene {
	for list := r.field(tag).TrimStart(); list.Start < list.End; list = list.TrimStart() {
		entry := list
		var parts sceneParts
		parts, entry.End = r.splitScene(list)
		list.Start = min(entry.End+1, list.End)
		if entry.Start == entry.End {
			continue
		}
		if !r.Spend(&r.Entries, 1) {
			break
		}
		if _, length := msd.Number(parts[0].Bytes()); length == 0 || parts[0].End == entry.End {
			const problem = "%s in #%s is not beat=file, so it is skipped"
			r.log.Add(draft.BadValue, spotIn(entry), problem, entry.Raw(), tag.Name)
			continue
		}
		scene := chart.Scene{
			Layer: layer, Beat: timing.Beat(r.number(parts[0])), Rate: 1,
			File: r.path(parts[1]), SecondFile: r.path(parts[7]),
			Colour1: parts[9].Text(), Colour2: parts[10].Text(),
		}
		if _, length := msd.Number(parts[2].Bytes()); length > 0 {
			scene.Rate = r.number(parts[2])
		}
		effect, transition := effectOfSwitches(parts[3].Text(), parts[4].Text(), parts[5].Text())
		scene.Effect = cmp.Or(parts[6].Text(), effect)
		scene.Transition = cmp.Or(parts[8].Text(), transition)
		scenes = append(scenes, scene)
	}
	return scenes
}

type sceneParts [11]msd.Span

// splitScene returns the parts of a list's first entry, and the offset at which that entry ends.
func (r *reader) splitScene(list msd.Span) (parts sceneParts, end int) {
	const firstFile, secondFile = 1, 7
	for i := 0; ; i++ {
		part := list.Before("=,")
		if i == firstFile || i == secondFile {
			part = r.wholeName(part, list)
		}
		if i < len(parts) {
			parts[i] = part
		}
		if part.End == list.End || list.File()[part.End] == ',' {
			return parts, part.End
		}
		list.Start = part.End + 1
	}
}

// wholeName returns the name that a list starts with, of which short is all up to the first separator.
// Names are written with their commas and equals signs unescaped, so only the folder can tell where one ends.
func (r *reader) wholeName(short, list msd.Span) msd.Span {
	const longestName, mostSeparators = 255, 8
	if r.folderHas == nil || short.End == list.End || r.folderHas(short.Path()) {
		return short
	}
	name := short
	list.End = min(list.End, short.Start+longestName)
	for range mostSeparators {
		if name.End >= list.End {
			break
		}
		list.Start = name.End + 1
		name.End = list.Before("=,").End
		if r.folderHas(name.Path()) {
			return name
		}
	}
	return short
}

// effectOfSwitches translates the three switches that came before effects and transitions had names.
func effectOfSwitches(crossfade, rewind, loop string) (effect, transition string) {
	on := func(value string) bool { return value != "" && value != "0" }
	if on(crossfade) {
		transition = "CrossFade"
	}
	switch {
	case on(rewind) && rewind[0] > '9': // some write the effect's name here
		effect = rewind
	case on(rewind):
		effect = "StretchRewind"
	case loop == "0":
		effect = "StretchNoLoop"
	}
	return effect, transition
}

// appendAttacks reads TIME=start:LEN=seconds:MODS=modifiers, with END= allowed for LEN=. Attacks are
// separated by colons or commas, and commas also separate the modifiers of one attack.
func (r *reader) appendAttacks(attacks []chart.Attack, tag msd.Tag) []chart.Attack {
	var times draft.AttackTimes
	for field := range tag.Value.Split(':') {
		if field.Blank() {
			continue
		}
		inModifiers := false
		r.eachEntry(field, &r.Entries, func(part msd.Span) {
			key, value, isPair := part.Cut('=')
			if !isPair && inModifiers {
				return
			}
			inModifiers = false
			name := strings.ToUpper(key.Text())
			switch name {
			case "TIME", "LEN", "END":
				times.Set(name, draft.Duration(r.number(value)))
			case "MODS":
				inModifiers = true
				value.End = field.End
				attacks = append(attacks, times.Attack(r.modifiers(value)))
			default:
				const problem = "%s in #ATTACKS is not TIME=, LEN=, END= or MODS=, so it is skipped"
				r.log.Add(draft.BadValue, spotIn(part), problem, part.Raw())
			}
		})
	}
	return attacks
}

// modifiers returns list up to the comma that starts the next attack.
func (r *reader) modifiers(list msd.Span) string {
	for part := range list.Split(',') {
		if part.Start > list.Start && bytes.IndexByte(part.Bytes(), '=') >= 0 {
			list.End = part.Start - 1
			break
		}
	}
	return strings.TrimRight(list.Text(), ",")
}
