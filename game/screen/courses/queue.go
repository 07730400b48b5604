package courses

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"footwork/game/ui"
	"footwork/internal/words"
	"footwork/library/course"
	"footwork/render"
	"footwork/render/icon"
)

const longestPlaylistName = 40

// queueMenu starts, reorders and saves the queue.
type queueMenu struct {
	place    *ui.Place
	services Services
	exits    Exits
	screen   *ui.MenuScreen
}

// Queue shows the songs that have been put by.
func Queue(place *ui.Place, services Services, exits Exits) ui.Screen {
	q := &queueMenu{place: place, services: services, exits: exits}
	heading := ui.Heading{Name: "queue", Icon: icon.Note, Title: "Queue", Subtitle: "Songs to dance one after another"}
	q.screen = ui.NewMenuScreen(place, heading, q.items)
	return q.screen
}

func (q *queueMenu) items() []ui.Item {
	queue := q.services.Queue
	if len(queue.Songs) == 0 {
		const help = "Go to a song, open the menu and choose Add to the queue. On a keyboard, press Q."
		return []ui.Item{{Icon: icon.Plus, Label: "Nothing is queued", Help: help, Choose: q.place.Close}}
	}
	var length time.Duration
	items := []ui.Item{{Icon: icon.Play, Label: "Start", Choose: func() { q.place.Replace(q.exits.Queue()) }}}
	for i, song := range queue.Songs {
		c := song.Charts[0]
		length += c.Length
		items = append(items, ui.Item{
			Icon: icon.Note, Label: song.Entry.Title, Value: fmt.Sprint("No. ", i+1),
			Help:   fmt.Sprintf("%v %d. Left and right move it. Choose it to remove it.", c.Difficulty, c.Meter),
			Adjust: func(step int) { q.screen.Menu.Index = 1 + queue.Move(i, step) },
			Choose: func() { q.place.Open(q.songMenu(i)) },
		})
	}
	items[0].Value = render.Clock(length)
	items[0].Help = words.Counted(len(queue.Songs), "song", "songs") + ", with no press between them."
	empty := func() { queue.Songs = nil }
	return append(items,
		ui.Item{Icon: icon.Save, Label: "Save as a playlist", Help: "A queue lasts until you quit.", Choose: q.askName},
		ui.Item{Icon: icon.Cross, Label: "Empty the queue", Help: "Take every song out.", Choose: empty},
	)
}

func (q *queueMenu) songMenu(index int) ui.Opener {
	queue := q.services.Queue
	return func(place *ui.Place) ui.Screen {
		remove := func() {
			queue.Remove(index)
			place.Close()
		}
		toFront := func() {
			q.screen.Menu.Index = 1 + queue.Move(index, -index)
			place.Close()
		}
		return ui.NewMenuScreen(place, ui.Heading{Name: "queued song", Title: queue.Songs[index].Entry.Title}, ui.Fixed(
			ui.Item{Icon: icon.Cross, Label: "Remove", Help: "Take it out of the queue.", Choose: remove},
			ui.Item{Icon: icon.From, Label: "Dance it first", Help: "Move it to the front.", Choose: toFront},
		))
	}
}

func (q *queueMenu) askName() {
	usual := "Playlist of " + time.Now().Format("2 January")
	question := ui.Question{Title: "Name the playlist", Text: usual, Selected: true, Longest: longestPlaylistName}
	q.place.Open(ui.AskText(question, func(name string) { q.save(cmp.Or(strings.TrimSpace(name), usual)) }))
}

func (q *queueMenu) save(name string) {
	var picks []course.Pick
	for _, song := range q.services.Queue.Songs {
		picks = append(picks, course.Pick{Song: song.Entry, Chart: song.Charts[0]})
	}
	folder := q.services.Prefs.Folders.Playlists()
	q.place.Tasks.Go(func(context.Context) func() {
		if _, err := course.SavePlaylist(folder, name, picks); err != nil {
			return func() { q.place.Notices.Complain(fmt.Errorf("the playlist is not saved: %w", err)) }
		}
		return func() { q.place.Notices.Inform("Saved “" + name + "” under Playlists.") }
	})
}
