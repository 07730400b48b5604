package lesson

import (
	"footwork/config"
	"footwork/judge"
)

// MakeGentle gives a profile the options that suit someone who has never danced.
func MakeGentle(profile *config.Profile) {
	profile.Rules = config.Choice(judge.CasualRules.String())
	profile.Speed = config.Speed{Kind: config.MaxSpeed, Value: 220}
	profile.FootMarks = true
	profile.ErrorBar = false
	profile.Attacks = false
}
