package specimen

import (
	"fmt"
	"math/rand/v2"
	"time"
)

// Stats returns a StepMania profile's Stats.xml, with two scores for each song that WriteLibrary writes.
func Stats(songs int) []byte {
	const score = `<HighScore><Grade>Tier04</Grade><PercentDP>%.6f</PercentDP><DateTime>%s</DateTime>
<TapNoteScores><Miss>%d</Miss><W3>8</W3><W2>50</W2><W1>320</W1></TapNoteScores></HighScore>
`
	random := rand.New(rand.NewPCG(1, 2))
	at := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC)
	text := []byte("<Stats><SongScores>\n")
	for i := range songs {
		text = fmt.Appendf(text, `<Song Dir="Songs/%s/">`, songFolder(i))
		text = append(text, `<Steps Difficulty="Challenge" StepsType="dance-single"><HighScoreList>`...)
		for range 2 {
			at = at.Add(time.Duration(3+random.IntN(60)) * time.Minute)
			text = fmt.Appendf(text, score, 0.7+0.3*random.Float64(), at.Format(time.DateTime), random.IntN(5))
		}
		text = append(text, "</HighScoreList></Steps></Song>\n"...)
	}
	return append(text, "</SongScores></Stats>\n"...)
}

// Course returns a .crs file that names, draws and chooses songs of those that WriteLibrary writes.
func Course(entries int) []byte {
	text := []byte("#COURSE:Everything;\n")
	for i := range entries {
		text = append(text, [...]string{
			"#SONG:" + songFolder(i) + ":Challenge;\n",
			"#SONG:*:7..9;\n",
			"#SONG:BEST1:Challenge;\n",
			"#SONGSELECT:METER=8-10:BPMRANGE=100-200;\n",
		}[i%4]...)
	}
	return text
}
