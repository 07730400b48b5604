package plan

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"footwork/chart"
	"footwork/loader"
	"footwork/loader/text"
	"footwork/render/canvas"
	"footwork/timing"
)

const (
	// noSongBackground is not a change: it asks for the last one to stay when the notes end.
	noSongBackground = "-nosongbg-"
	// longestInFront is how long a foreground stays, as nothing in a file need ever take it away.
	longestInFront = 4 * time.Second
)

type builder struct {
	src    loader.Source
	song   *chart.Song
	finder *loader.Finder
	still  Art
	found  map[string]Art // by the name as written

	missing, scripts []string
}

// New looks for a song's files, so it belongs off the frame loop. A zero Source has none.
func New(src loader.Source, song *chart.Song, media loader.Media) *Plan {
	b := builder{src: src, song: song, finder: loader.NewFinder(src), found: map[string]Art{}, still: Art{Kind: Ambient}}
	var scenes []chart.Scene
	if src.Pack != nil {
		if media.Background != "" {
			b.still = Art{Kind: Picture, File: media.Background, Tint: canvas.White}
		}
		scenes = b.scenes()
	}
	p := &Plan{Still: b.still}
	for layer, base := range [...]Art{chart.Background: b.still, chart.Foreground: {}} {
		p.Lively[layer] = b.timeline(scenes, chart.Layer(layer), base)
		p.Calm[layer] = p.Lively[layer].calmed(base)
	}
	p.Calm[chart.Foreground] = Timeline{}.add(Cue{Start: -timing.Forever})
	p.report(b.missing, "not in the song's pack")
	p.report(b.scripts, "scripted for StepMania, which Footwork cannot show")
	return p
}

// report gives one sentence to a kind of problem, as a song can name dozens of files.
func (p *Plan) report(names []string, problem string) {
	switch len(names) {
	case 0:
	case 1:
		p.Problems = append(p.Problems, fmt.Sprintf("The background %s is %s.", Quote(names[0]), problem))
	default:
		text := fmt.Sprintf("The background %s and %d more are %s.", Quote(names[0]), len(names)-1, problem)
		p.Problems = append(p.Problems, text)
	}
}

// Quote returns a file's name for a message.
func Quote(name string) string { return "“" + text.Printable(text.Excerpt([]byte(name))) + "”" }

// scenes returns the song's changes in order, with those that StepMania adds by itself.
func (b *builder) scenes() []chart.Scene {
	scenes := slices.Clone(b.song.Scenes)
	slices.SortStableFunc(scenes, func(a, b chart.Scene) int { return cmp.Compare(a.Beat, b.Beat) })
	last := -1
	keepLast := false
	for i, scene := range scenes {
		if scene.Layer == chart.Background {
			last = i
			keepLast = keepLast || strings.EqualFold(scene.File, noSongBackground)
		}
	}
	if last < 0 {
		return append(scenes, b.unlistedVideo()...)
	}
	if end := b.lastBeat(); !keepLast && b.still.Kind == Picture && scenes[last].Beat < end {
		return append(scenes, chart.Scene{Beat: end, File: "songbackground", Transition: "CrossFade"})
	}
	return scenes
}

func (b *builder) lastBeat() timing.Beat {
	end := b.song.LastSecond
	for _, c := range b.song.Charts {
		if _, last, ok := c.Extent(); ok {
			end = max(end, last)
		}
	}
	return b.song.Timing.BeatAt(end)
}

// unlistedVideo returns a change to the video that #BACKGROUND names, or else to the only one in
// the folder that has no other job.
func (b *builder) unlistedVideo() (scenes []chart.Scene) {
	if loader.IsVideo(b.song.Background) {
		return []chart.Scene{{Beat: b.song.Timing.BeatAt(0), File: b.song.Background}}
	}
	taken := map[string]bool{}
	for _, written := range []string{b.song.Banner, b.song.PreviewVideo, b.song.Jacket, b.song.CDTitle} {
		if loader.IsVideo(written) {
			taken[b.finder.Scene(written)] = true
		}
	}
	for _, scene := range b.song.Scenes {
		if loader.IsVideo(scene.File) {
			taken[b.finder.Scene(scene.File)] = true
		}
	}
	entries, _ := fs.ReadDir(b.src.Pack, path.Dir(b.src.File)) // what cannot be listed has no video
	for _, entry := range entries {
		name := entry.Name()
		if loader.IsVideo(name) && name[0] != '.' && !taken[path.Join(path.Dir(b.src.File), name)] {
			scenes = append(scenes, chart.Scene{File: name, Effect: "StretchNoLoop"})
		}
	}
	if len(scenes) > 1 {
		return nil
	}
	return scenes
}

func (b *builder) timeline(scenes []chart.Scene, layer chart.Layer, base Art) Timeline {
	line := Timeline{}.add(Cue{Start: -timing.Forever, Art: base})
	reached := map[string]time.Duration{} // where each video was left
	leave := func(at timing.SongTime) {
		last := &line[len(line)-1]
		if gone := last.Start.Add(longestInFront); layer == chart.Foreground && last.Kind != Nothing && gone < at {
			line = line.add(Cue{Start: gone, Transition: transitionNamed("CrossFade_Fastest")})
		} else if last.Kind == Video {
			reached[last.File] = last.Position(&last.Art, at) % longestPlay
		}
	}
	for _, scene := range scenes {
		if scene.Layer != layer || strings.EqualFold(scene.File, noSongBackground) {
			continue
		}
		cue := b.cue(scene, base)
		leave(cue.Start)
		if cue.Kind == Video && cue.Loop && cue.Speed > 0 && !strings.EqualFold(scene.Effect, "StretchRewind") {
			cue.From = reached[cue.File]
		}
		last := &line[len(line)-1]
		if cue.Kind != Video && cue.Kind != Flash && cue.Art == last.Art && cue.Glow == last.Glow {
			continue // nothing changes
		}
		line = line.add(cue)
	}
	leave(timing.Forever)
	return line
}

func (b *builder) cue(scene chart.Scene, base Art) Cue {
	effect := strings.ToLower(scene.Effect)
	art := func(written, colour string, standIn Art) Art {
		a := b.find(written)
		flashesBehind := a.Kind == Flash && scene.Layer == chart.Background
		if a.Kind == Nothing || flashesBehind || a.Kind == Ambient && standIn.Kind == Nothing {
			return standIn
		}
		if a.Kind == Picture || a.Kind == Video {
			a.Tint = colourOf(colour)
			a.style(effect, scene.Rate)
		}
		if a.Kind == Picture {
			a.Speed = 0
			a.Loop = false
		}
		return a
	}
	cue := Cue{Start: b.song.Timing.ArrivalAt(scene.Beat), Transition: transitionNamed(scene.Transition)}
	if effect == "songbgwithmovieviz" {
		cue.Art, cue.Glow = art("songbackground", scene.Colour1, base), art(scene.File, scene.Colour2, Art{})
	} else {
		cue.Art, cue.Glow = art(scene.File, scene.Colour1, base), art(scene.SecondFile, scene.Colour2, Art{})
	}
	return cue
}

// find returns what a name stands for, or Nothing.
func (b *builder) find(written string) Art {
	art, known := b.found[written]
	if !known {
		art = b.search(written)
		b.found[written] = art
	}
	return art
}

func (b *builder) search(written string) Art {
	lower := strings.ToLower(written)
	switch lower {
	case "":
		return Art{}
	case "-random-": // StepMania picks from the videos that were installed with it
		return Art{Kind: Ambient}
	case "songbackground":
		return b.still
	}
	name, err := b.finder.Resolve(written)
	if converted := b.finder.Scene(written); err != nil && converted != "" && !isScript(written) {
		name = converted
		err = nil
	}
	var info fs.FileInfo
	if err == nil {
		info, err = fs.Stat(b.src.Pack, name)
	}
	switch {
	case err != nil && (lower == "flash" || lower == "white flash"): // shared animations that old charts lean on
		return Art{Kind: Flash, Tint: canvas.White}
	case err != nil && lower == "yellow flash":
		return Art{Kind: Flash, Tint: canvas.Hex(0xFFE040)}
	case isScript(written), err == nil && info.IsDir():
		b.scripts = append(b.scripts, written)
	case err != nil || !info.Mode().IsRegular():
		b.missing = append(b.missing, written)
	case loader.IsVideo(name):
		return Art{Kind: Video, File: name}
	default:
		return Art{Kind: Picture, File: name}
	}
	return Art{}
}

func isScript(name string) bool {
	return slices.Contains([]string{".lua", ".xml", ".ini", ".sprite"}, strings.ToLower(path.Ext(name)))
}
