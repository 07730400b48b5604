package course

import (
	"strings"

	"footwork/chart/modifier"
	"footwork/loader/diag"
)

var (
	missingSong = &diag.Rule{
		Code: "missing-song", Severity: diag.Warning,
		Fix: "add its pack to your song folders, or spell the folders' names and the difficulty as they are",
	}
	unknownModifier = &diag.Rule{
		Code: "unknown-modifier", Severity: diag.Warning,
		Fix: "check its spelling and that commas separate the modifiers; docs/reference/effects.md lists those that work",
	}
)

// Check reports the songs that are missing, and each modifier that does nothing where it is first used.
func (t *Trail) Check() []diag.Diagnostic {
	log := diag.NewLog(t.Path, t.text)
	reported := map[string]bool{}
	for _, stop := range t.Stops {
		at := diag.Spot{Offset: stop.offset}
		if stop.Lack != "" {
			log.Add(missingSong, at, "%s %s", []byte(stop.Name()), stop.Lack)
		}
		for _, attack := range stop.AllAttacks() {
			_, unknown := modifier.Parse(attack.Modifiers)
			for _, written := range unknown {
				name := strings.ToLower(written[strings.LastIndexAny(written, " \t%")+1:])
				if !reported[name] {
					reported[name] = true
					log.Add(unknownModifier, at, "this song's modifier %s is not known, so it does nothing", []byte(written))
				}
			}
		}
	}
	return log.Diagnostics()
}
