package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"footwork/chart"
	"footwork/choose"
	"footwork/config"
	"footwork/game"
	"footwork/library"
	"footwork/library/course"
	"footwork/library/scores"
	"footwork/library/starter"
	"footwork/loader/diag"
)

// catalogFor has the starter songs, the library's, and those that lie with some courses. A scan that fails leaves
// only the first, so that the rest are named as missing.
func catalogFor(command *cobra.Command, courses ...*course.Course) *course.Catalog {
	folders := config.FindFolders()
	settings, _ := config.LoadSettings(folders.Settings()) // the game and doctor say what is wrong with them
	roots := folders.SongRoots(settings.SongFolders)
	for _, c := range courses {
		roots = append(roots, c.SongFolders()...)
	}
	slices.Sort(roots)
	var found []*library.Entry
	if len(roots) > 0 {
		scan, err := scanFolders(command, slices.Compact(roots), false)
		if err != nil {
			warner(command)(err)
		}
		found = scan.Songs
	}
	readRecords := func() (records map[string]scores.SongRecord) {
		// With no history, songs are taken in their order.
		_ = withScores(command, func(store *scores.Store) (err error) {
			records, err = store.SongRecords(settings.Playing[0])
			return err
		})
		return records
	}
	return course.NewCatalog(slices.Concat(starter.Songs(), found), sync.OnceValue(readRecords))
}

func loadTrail(command *cobra.Command, path string, style *chart.Style) (*course.Trail, error) {
	c, diagnostics, err := course.Load(path)
	isHarmless := func(d diag.Diagnostic) bool { return d.Severity == diag.Info }
	printDiagnostics(command.ErrOrStderr(), slices.DeleteFunc(diagnostics, isHarmless))
	if err != nil {
		return nil, err
	}
	return catalogFor(command, c).Trail(c, style), nil
}

// courseChoice reads a difficulty, a style or both, as in "double:difficult".
func courseChoice(flag, given string) (level course.Level, style *chart.Style, err error) {
	level = course.Regular
	var styleParts []string
	for part := range strings.SplitSeq(strings.ToLower(given), ":") {
		if named, isLevel := course.LevelNamed(part); isLevel {
			level = named
		} else if part != "" {
			styleParts = append(styleParts, part)
		}
	}
	style, err = choose.Style(strings.Join(styleParts, ":"))
	const takes = "%s takes, for a course, beginner, easy, regular, difficult or challenge, or a style, not %q"
	if err != nil {
		return level, nil, usageError{fmt.Errorf(takes, flag, given)}
	}
	return level, style, nil
}

func (f *playFlags) prepareCourse(command *cobra.Command, path string, options *game.Options) error {
	if command.Flags().Changed("from") || command.Flags().Changed("rate") {
		return usageError{errors.New("a course is played whole and at its own rate, so it takes no --from or --rate")}
	}
	level, style, err := courseChoice("--chart", f.chart)
	rival, _, rivalErr := courseChoice("--versus", f.versus)
	if err != nil || rivalErr != nil {
		return cmp.Or(err, rivalErr)
	}
	trail, err := loadTrail(command, path, cmp.Or(style, chart.DanceSingle))
	if err != nil {
		return err
	}
	for _, lack := range trail.Missing() {
		printLine(command.ErrOrStderr(), path+": "+lack)
	}
	switch {
	case !trail.Playable():
		return errors.New("none of the course's songs is here; 'footwork add' takes their pack")
	case style != nil && trail.Style != style:
		return fmt.Errorf("the course has no %s charts", style.Name)
	case f.versus != "" && !trail.Style.SuitsTwo():
		return fmt.Errorf("a %s course leaves no room for --versus", trail.Style.Name)
	case f.result != "" && !trail.Carries():
		return errors.New("this playlist has no one score for --result, since it is not all in one style of arrows")
	}
	level = course.Nearest(trail.Offered(), level)
	options.Course = &course.Choice{Trail: trail, Levels: []course.Level{level}, Autoplay: f.autoplay}
	if f.versus != "" {
		options.Course.Levels = append(options.Course.Levels, course.Nearest(trail.Offered(), rival))
	}
	if f.result != "" {
		options.OnResult, err = resultWriter(f.result)
	}
	return err
}
