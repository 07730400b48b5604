package config

import (
	"math"
	"strconv"
	"strings"
)

// Decimal reads a finite number as people type one, with a decimal point or comma.
func Decimal(text string) (float64, error) {
	n, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "−", "-").Replace(strings.TrimSpace(text)), 64)
	if err == nil && (math.IsNaN(n) || math.IsInf(n, 0)) {
		return 0, strconv.ErrRange
	}
	return n, err
}
