package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"footwork/internal/words"
	"footwork/library/coach"
	"footwork/library/scores"
)

func newCoachCommand() *cobra.Command {
	var profile string
	var asJSON bool
	command := &cobra.Command{
		Use:   "coach",
		Short: "Estimate your level, and suggest what to dance next",
		Long: "Goes by your plays, and by the songs that the game or the last scan found. " +
			"`footwork scan --feet` rates new ones.",
		Example: "  footwork coach\n  footwork coach --profile Sam --json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			var report *coachReport
			err := withScores(command, func(store *scores.Store) error {
				q, err := coachQuestion(command, store, profile)
				if err == nil {
					report = newCoachReport(q.Profile, coach.Assess(q))
				}
				return err
			})
			if err != nil {
				return err
			}
			return writeReport(command, asJSON, report, writeCoachText)
		},
	}
	command.Flags().StringVar(&profile, "profile", "", "coach this `name`, and not player 1")
	command.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	return command
}

type coachReport struct {
	Profile string `json:"profile"`
	Style   string `json:"style"`
	Plays   int    `json:"plays"`
	// Level is nil with no plays.
	Level       *levelReport       `json:"level"`
	Patterns    []patternReport    `json:"patterns"`
	Suggestions []suggestionReport `json:"suggestions"`
}

type levelReport struct {
	Level    float64 `json:"level"`
	Margin   float64 `json:"margin"`
	Sureness string  `json:"sureness"`
}

type patternReport struct {
	Pattern string `json:"pattern"`
	levelReport
	Verdict string `json:"verdict"`
}

type suggestionReport struct {
	Kind       string  `json:"kind"`
	Pattern    string  `json:"pattern,omitempty"`
	Rate       float64 `json:"rate,omitempty"`
	Title      string  `json:"title"`
	Path       string  `json:"path"`
	Difficulty string  `json:"difficulty"`
	Meter      int     `json:"meter"`
	Predicted  float64 `json:"predicted_percent"`
	Reason     string  `json:"reason"`

	heading string
}

func newLevelReport(e coach.Estimate) levelReport {
	return levelReport{toTenths(e.Level), toTenths(e.Margin), e.Sureness()}
}

// levelOf is nil with no plays.
func levelOf(skill *coach.Skill) *levelReport {
	if skill.Plays == 0 {
		return nil
	}
	return new(newLevelReport(skill.Level))
}

func newPatternReport(p coach.PatternSkill) patternReport {
	return patternReport{p.Pattern.Plural(), newLevelReport(p.Estimate), p.Verdict.String()}
}

func newCoachReport(profile string, skill *coach.Skill) *coachReport {
	newSuggestionReport := func(s coach.Suggestion) suggestionReport {
		suggestion := suggestionReport{
			Kind: s.Kind.String(), Rate: s.Rate, Title: s.Chart.Song.Title, Path: s.Chart.Song.Path,
			Difficulty: s.Chart.Difficulty.String(), Meter: s.Chart.ChartEntry.Meter,
			Predicted: toTenths(skill.Predict(s.Chart, 1).Percent), Reason: s.Reason, heading: s.Heading(),
		}
		if s.Kind == coach.Drill {
			suggestion.Pattern = s.Pattern.Plural()
		}
		return suggestion
	}
	return &coachReport{
		Profile: profile, Style: skill.Style.Name, Plays: skill.Plays, Level: levelOf(skill),
		Patterns:    convertEach(skill.Patterns, newPatternReport),
		Suggestions: convertEach(skill.Suggestions(), newSuggestionReport),
	}
}

func writeCoachText(out io.Writer, r *coachReport) {
	if r.Level == nil {
		printLine(out, r.Profile+" has no plays yet. Dance a few songs, take a workout, or import a profile.")
		return
	}
	printLine(out, fmt.Sprintf("%s is at level %.1f ±%.1f in %s (%s, from %s).",
		r.Profile, r.Level.Level, r.Level.Margin, r.Style, r.Level.Sureness, counted(r.Plays, "play")))
	for _, p := range r.Patterns {
		fmt.Fprintf(out, "  %-13s %4.1f ±%.1f  %s\n", words.Capitalised(p.Pattern), p.Level, p.Margin, p.Verdict)
	}
	for _, s := range r.Suggestions {
		fmt.Fprintln(out)
		printLine(out, fmt.Sprintf("%s: %s, %s %d", s.heading, s.Title, s.Difficulty, s.Meter))
		printLine(out, "  "+s.Reason)
	}
}
