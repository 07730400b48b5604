//go:build manpage

package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
)

// With -tags manpage, the program prints its manual page and does nothing else.
func init() {
	root := newRootCommand()
	root.InitDefaultVersionFlag()
	root.InitDefaultCompletionCmd()
	fmt.Printf(".TH FOOTWORK 1 \"\" \"Footwork %s\"\n.nr HY 0\n.nh\n.ad l\n.SH NAME\nfootwork \\- %s\n", roff(root.Version), roff(root.Short))
	fmt.Printf(".SH SYNOPSIS\n.B %s\n.br\n.B footwork COMMAND [flags]\n.SH DESCRIPTION\n", roff(root.UseLine()))
	describeInRoff(root)
	fmt.Println(".SH COMMANDS")
	for _, command := range root.Commands() {
		var choices []string
		for _, choice := range command.Commands() {
			choices = append(choices, choice.Name())
		}
		fmt.Println(".SS", roff(strings.TrimSpace(command.UseLine()+" "+strings.Join(choices, "|"))))
		describeInRoff(command)
	}
	fmt.Println(".SH SEE ALSO\nThe full manual comes with the program, in\n.I /usr/share/doc/footwork/docs\nor beside it.")
	os.Exit(exitDone)
}

func describeInRoff(command *cobra.Command) {
	const width = 70 // what is left of 80 columns inside the margins
	description := cmp.Or(strings.TrimSpace(command.Long), command.Short+".")
	fmt.Println(strings.ReplaceAll(roff(description), "\n\n", "\n.PP\n"))
	for _, block := range []string{command.Flags().FlagUsagesWrapped(width), command.Example} {
		if block != "" {
			fmt.Printf(".PP\n.EX\n%s\n.EE\n", roff(strings.TrimRight(block, "\n")))
		}
	}
}

// roff keeps text from being taken for requests, and hyphens and quotes as they are typed.
func roff(text string) string {
	text = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "~", `\(ti`).Replace(text)
	return regexp.MustCompile(`(?m)^\.`).ReplaceAllString(text, `\&.`)
}
