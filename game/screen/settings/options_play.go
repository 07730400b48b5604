package settings

import (
	"cmp"
	"fmt"

	"footwork/chart"
	"footwork/chart/modifier"
	"footwork/config"
	"footwork/game/drill"
	"footwork/game/stage"
	"footwork/game/ui"
	"footwork/internal/words"
	"footwork/judge"
	"footwork/render/icon"
)

// The pages of options that change how a song plays.

var (
	speedKinds     = []config.SpeedKind{config.MaxSpeed, config.ConstantSpeed, config.MultipliedSpeed}
	speedKindNames = map[config.SpeedKind]string{
		config.MaxSpeed:        "Maximum (M)",
		config.ConstantSpeed:   "Constant (C)",
		config.MultipliedSpeed: "Multiplied (X)",
	}
)

func (s *optionsScreen) speedItems() []ui.Item {
	return append([]ui.Item{
		stage.SpeedItem(s.prefs, s.side),
		{
			Icon: icon.Sliders, Label: "Speed type", Value: speedKindNames[s.profile().Speed.Kind],
			Help: "M is the tempo where the song is fastest. C is constant, through stops too. " +
				"X multiplies the song's tempo.",
			Adjust: func(step int) {
				s.change(func(p *config.Profile) { p.Speed = p.Speed.As(ui.Cycle(speedKinds, p.Speed.Kind, step)) })
			},
		},
		{
			Icon: icon.Clock, Label: "Rate", Value: ui.RateName(s.prefs.Rate),
			Help:   "How fast the music plays, until you quit. Below 1.00×, a score is not a best.",
			Adjust: func(step int) { s.prefs.Rate = drill.Stepped(s.prefs.Rate, step) },
		},
		stage.KeepPitchItem(s.prefs),
	}, s.playerItems()...)
}

func (s *optionsScreen) playerItems() (items []ui.Item) {
	if s.prefs.TwoPlayers {
		items = append(items, ui.Item{
			Icon: icon.Players, Label: "Options of", Value: fmt.Sprintf("player %d", s.side+1),
			Help: "Each player has their own.",
			Adjust: func(int) {
				s.side = 1 - s.side
				s.startPreview()
			},
		})
	}
	var names []string
	for _, profile := range s.prefs.Settings().Profiles {
		names = append(names, profile.Name)
	}
	current := s.profile().Name
	question := ui.Question{
		Title: "New profile", Subtitle: words.Capitalised(config.NameRule), Longest: config.MaxNameLength,
	}
	return append(items, ui.Item{
		Icon: icon.Player, Label: "Profile", Value: current,
		Help:   "Each profile has its own options, scores and favourites. Choose this to make a new one.",
		Adjust: func(step int) { s.useProfile(ui.Cycle(names, current, step)) },
		Choose: func() { s.place.Open(ui.AskText(question, s.useProfile)) },
	})
}

func (s *optionsScreen) useProfile(name string) {
	if err := s.prefs.UseProfile(s.side, name); err != nil {
		s.place.Notices.Inform(words.Sentence(err))
		return
	}
	s.startPreview()
}

func (s *optionsScreen) twistItems() []ui.Item {
	turn := ui.Item{Icon: icon.Restart, Label: "Turn", Help: "Move the arrows to other panels. Floor charts can only be mirrored."}
	return []ui.Item{
		s.choice(turn, config.Turns(), func(p *config.Profile) *config.Choice { return &p.Turn }),
		s.onOff(icon.Mine, "No mines", "Leave the mines out. If the chart has any, the score is not a best.",
			func(p *config.Profile) *bool { return &p.NoMines }),
		s.onOff(icon.Eye, "Hidden", "Notes vanish as they come near.", func(p *config.Profile) *bool { return &p.Hidden }),
		s.onOff(icon.Eye, "Sudden", "Notes appear late.", func(p *config.Profile) *bool { return &p.Sudden }),
		s.effectItem(),
		s.onOff(icon.Warning, "Attacks", "Apply the effects that a chart's author asks for.",
			func(p *config.Profile) *bool { return &p.Attacks }),
	}
}

func (s *optionsScreen) effectItem() ui.Item {
	current := s.profile().Modifiers
	question := ui.Question{Title: "Effects", Subtitle: "Such as 50% drunk, hallway", Text: current, Longest: 200}
	return ui.Item{
		Icon: icon.Sparkle, Label: "Effect", Value: cmp.Or(current, "None"),
		Help:   "One of StepMania's modifiers. Choose this to type several, such as 50% drunk, hallway.",
		Adjust: func(step int) { s.useModifiers(ui.Cycle(append([]string{""}, modifier.Names()...), current, step)) },
		Choose: func() { s.place.Open(ui.AskText(question, s.useModifiers)) },
	}
}

func (s *optionsScreen) useModifiers(text string) {
	if _, unknown := modifier.Parse(text); len(unknown) > 0 {
		s.place.Notices.Inform(fmt.Sprintf("%q is not an effect.", unknown[0]))
		return
	}
	s.change(func(p *config.Profile) { p.Modifiers = text })
}

func (s *optionsScreen) ruleItems() []ui.Item {
	rules := s.prefs.Rules(s.side).For(chart.Dance)
	ruleSet := ui.Item{
		Icon: icon.Target, Label: "Rules", Value: rules.Name,
		Help: "Timing windows and scoring. Casual cannot fail, and never takes points away. Bests are kept apart for each.",
	}
	items := []ui.Item{s.choice(ruleSet, config.RuleSets(), func(p *config.Profile) *config.Choice { return &p.Rules })}
	if rules.HasEX {
		items = append(items, s.unless(icon.Star, "Fantastic+",
			"The narrowest window. Without it your score is the same, but there is no EX score.",
			func(p *config.Profile) *bool { return &p.NoFantasticPlus }))
	}
	items = append(items, s.unless(icon.Ruler, rules.NameOf(judge.Decent)+" and "+rules.NameOf(judge.WayOff),
		"The two widest windows. Without them such a step does nothing, and a play that this makes easier is no best.",
		func(p *config.Profile) *bool { return &p.NoDecent }))
	if rules.Set != judge.CasualRules {
		items = append(items, s.onOff(icon.Heart, "Stop on a fail",
			"End the song when the life bar runs out. Otherwise you dance to the end.",
			func(p *config.Profile) *bool { return &p.StopOnFail }))
	}
	return append(items, settingSwitch(s.prefs, icon.Pad, "Automatic jumps and downs",
		"In floor charts, play Up and Down for you. The score is marked as assisted.",
		func(settings *config.Settings) *bool { return &settings.Floor.AutoMotions }))
}
