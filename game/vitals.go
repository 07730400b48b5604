package game

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"runtime/metrics"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"footwork/audio"
	"footwork/game/screen/editor"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/render"
	"footwork/render/canvas"
)

// vitals shows how the game itself is running: on screen, and for tests in a file.
type vitals struct {
	// costs are those of the latest frames' Update and Draw, in a ring.
	costs     [120]time.Duration
	frames    int
	histogram histogram

	// log is nil unless FOOTWORK_VITALS names a file.
	log      *json.Encoder
	logged   whereabouts
	loggedAt time.Duration
}

// whereabouts is the part of a line of the log whose change makes a new line due.
type whereabouts struct {
	Screen string `json:"screen"`
	Title  string `json:"title"`
	Item   string `json:"item"`
}

type vitalsLine struct {
	whereabouts
	Frames     int    `json:"frames"`
	Goroutines int    `json:"goroutines"`
	HeapBytes  uint64 `json:"heap_bytes"`
	Underruns  int    `json:"underruns"`
	Playing    bool   `json:"playing"`
	Sound      bool   `json:"sound"`
	// SongSeconds is left out while no song is on the screen.
	SongSeconds *float64 `json:"song_seconds,omitempty"`
}

// openLog leaves the file open for the life of the process.
func (v *vitals) openLog() error {
	path := os.Getenv("FOOTWORK_VITALS")
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err == nil {
		v.log = json.NewEncoder(file)
	}
	return err
}

func (v *vitals) addFrame(cost time.Duration) {
	v.costs[v.frames%len(v.costs)] = cost
	v.frames++
	v.histogram.add(cost)
}

func (v *vitals) resetHistogram() { v.histogram = histogram{} }

func whereaboutsOf(screen ui.Screen) whereabouts {
	where := whereabouts{Screen: screen.Name()}
	if focuser, ok := screen.(ui.Focuser); ok {
		focus := focuser.Focus()
		where.Title = focus.Title
		where.Item = focus.Item
		if focus.Menu != nil {
			where.Item = focus.Menu.Focused().Label
		}
	}
	return where
}

// write adds a line to the log each second, and whenever the player has moved.
func (v *vitals) write(now time.Duration, screen ui.Screen, engine *audio.Engine) {
	if v.log == nil {
		return
	}
	where := whereaboutsOf(screen)
	if where == v.logged && now-v.loggedAt < time.Second {
		return
	}
	v.logged = where
	v.loggedAt = now
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	line := vitalsLine{
		whereabouts: where,
		Frames:      v.frames,
		Goroutines:  runtime.NumGoroutine(),
		HeapBytes:   heap[0].Value.Uint64(),
		Underruns:   engine.Underruns(),
		Sound:       engine.Status().Problem == nil,
	}
	if holder, ok := screen.(stage.Holder); ok {
		line.Playing = !holder.Stage().Paused()
		line.SongSeconds = new(holder.Stage().Session.Now.Seconds())
	}
	if editing, ok := screen.(*editor.Screen); ok {
		if now, playing := editing.Heard(); playing {
			line.SongSeconds = new(now.Seconds())
		}
	}
	_ = v.log.Encode(line) // whoever reads the file sees it stop
}

func (v *vitals) draw(dc *ui.Context, engine *audio.Engine) {
	draws := dc.Draws + 1
	card := canvas.Rect{X: dc.W - 312, Y: dc.H - render.HintBarHeight - 222, W: 300, H: 210}
	dc.Round(card, render.Radius, dc.Ground)
	inside := dc.Card(card, "")
	graph := inside.CutTop(44, 8)
	var worst, total time.Duration
	for i := range v.costs {
		cost := v.costs[(v.frames+i)%len(v.costs)]
		worst = max(worst, cost)
		total += cost
		bar := graph.Column(i, len(v.costs), 0)
		dc.Fill(bar.CutBottom(graph.H*canvas.Clamp(inMs(cost)), 0), dc.Cyan)
	}
	row := func(name, figure string) { dc.Pair(inside.CutTop(26, 0), dc.Label(13), name, figure) }
	row("Frames a second", fmt.Sprintf("%.0f", ebiten.ActualFPS()))
	row("Mean, worst", fmt.Sprintf("%.2f, %.2f ms", inMs(total)/float64(len(v.costs)), inMs(worst)))
	row("Draw calls", fmt.Sprint(draws))
	row("Clock error", fmt.Sprintf("%.2f ms", inMs(engine.ClockNoise())))
	row("Underruns", fmt.Sprint(engine.Underruns()))
}

func inMs(length time.Duration) float64 { return float64(length) / float64(time.Millisecond) }

// histogram counts frames by their cost, so that a ten-hour song needs no more room than a short one.
type histogram struct {
	count   int
	buckets [10_000]int32
}

const bucketWidth = 5 * time.Microsecond

func (h *histogram) add(cost time.Duration) {
	h.count++
	h.buckets[min(int(cost/bucketWidth), len(h.buckets)-1)]++
}

func (h *histogram) percentileMs(percent int) float64 {
	seen := 0
	for i, count := range h.buckets {
		seen += int(count)
		if seen*100 >= h.count*percent {
			return inMs(time.Duration(i+1) * bucketWidth)
		}
	}
	return 0
}
