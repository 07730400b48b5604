package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"footwork/config"
	"footwork/input/control"
	"footwork/library"
	"footwork/library/coach"
	"footwork/library/offsets"
	"footwork/library/scores"
	"footwork/library/starter"
)

// loadSettings says what is wrong with them, and goes on with the rest.
func loadSettings(command *cobra.Command, folders config.Folders) config.Settings {
	settings, problems := config.LoadSettings(folders.Settings())
	for _, problem := range problems {
		warner(command)(problem)
	}
	return settings
}

// withScores fails if the score file cannot be used, but only after use has had the plays made since.
func withScores(command *cobra.Command, use func(*scores.Store) error) error {
	store, refusal := scores.OpenToRead(config.FindFolders().Scores())
	store.OnNews(warner(command))
	err := errors.Join(use(store), store.Close())
	if refusal != nil {
		return refusal
	}
	return err
}

func knownProfile(store *scores.Store, typed string) (string, error) {
	name, err := store.FindProfile(typed)
	if name != "" || err != nil {
		return name, err
	}
	names, err := store.Profiles()
	return "", errors.Join(err, fmt.Errorf("there is no profile %q; there are %s", typed, strings.Join(names, ", ")))
}

// coachQuestion goes by the index as it is, and so reads no song folder.
func coachQuestion(command *cobra.Command, store *scores.Store, typedProfile string) (q coach.Question, err error) {
	folders := config.FindFolders()
	settings := loadSettings(command, folders)
	q = coach.Question{Store: store, Profile: settings.Profile(control.LeftSide).Name, Now: time.Now()}
	isTyped := func(p config.Profile) bool { return strings.EqualFold(p.Name, typedProfile) }
	if i := slices.IndexFunc(settings.Profiles, isTyped); i >= 0 {
		q.Profile = settings.Profiles[i].Name // it may have no plays yet
	} else if typedProfile != "" {
		q.Profile, err = knownProfile(store, typedProfile)
	}
	if err != nil {
		return q, err
	}
	_ = q.Rules.UnmarshalText([]byte(settings.Profiles[settings.AddProfile(q.Profile)].Rules)) // the settings vet it
	index, err := library.OpenIndex(folders.Index())
	if err != nil {
		return q, err
	}
	defer index.Close()
	builtIn := starter.Songs()
	q.Songs = slices.Concat(builtIn, index.Cached(folders.SongRoots(settings.SongFolders)))
	q.Feet = index.WorkOutFeet(command.Context(), builtIn, index.StoredFeet(), library.FeetOptions{}).Feet.Of
	q.Plays, err = store.Briefs(q.Profile)
	return q, err
}

// followRenames follows a scan, so that a song with a new title keeps what is stored for it.
func followRenames(command *cobra.Command, renames []library.Rename) {
	if len(renames) == 0 {
		return
	}
	inScores := withScores(command, func(store *scores.Store) error { return store.Rename(renames) })
	inOffsets := offsets.RenameInFile(config.FindFolders().Offsets(), renames)
	if err := cmp.Or(inScores, inOffsets); err != nil {
		warner(command)(err)
	}
}
