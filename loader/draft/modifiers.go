package draft

import (
	"regexp"
	"strings"
)

// A bare number is no modifier, so the comma in "0,8xMusic" or "1,5x" can only be a decimal one.
var commaInANumber = regexp.MustCompile(`((?:^|,)\s*\d+),(\d+[xX])`)

// Modifiers splits a list of a play's modifiers, as a course or a profile has it.
func Modifiers(list string) (modifiers []string) {
	for part := range strings.SplitSeq(commaInANumber.ReplaceAllString(list, "$1.$2"), ",") {
		if modifier := strings.TrimSpace(part); modifier != "" {
			modifiers = append(modifiers, modifier)
		}
	}
	return modifiers
}
