package canvas

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"footwork/assets"
	"footwork/render/typeset"
)

// Font is a weight of the game's typeface.
type Font uint8

// The fonts. A character that one lacks comes from the first of those after Display that has it.
const (
	Regular Font = iota
	Bold
	Display
	boldLetters
	eastAsian
	symbols
	enclosed
	fontCount
)

const (
	metricSize  = 1024 // pixels to the em at which advances and kerning are measured
	capHeight   = 0.69 // of the em
	subpixels   = 3    // positions within a pixel at which small text is painted
	kernedPairs = 4096 // room for an evening's pairs, so that a new one in a score does not allocate
)

type fonts struct {
	faces      [fontCount]*sfnt.Font
	buffer     sfnt.Buffer
	characters map[characterKey]*character
	// ascii holds the characters that are looked up most, to spare the map.
	ascii   [boldLetters][utf8.RuneSelf]*character
	kerning map[kerningKey]float64
	// compositions holds the one character that a letter and its marks make, or 0 if they make none.
	compositions map[string]rune
	// system is nil until UseSystemFonts is called.
	system  *typeset.Setter
	scratch [norm.MaxSegmentSize]byte
}

type characterKey struct {
	font Font
	rune rune
}

// kerningKey has eight bytes and no padding, for which maps are quickest.
type kerningKey struct {
	font        uint32
	left, right sfnt.GlyphIndex
}

// character is a glyph of one face, with its advance in ems.
type character struct {
	font    Font
	index   sfnt.GlyphIndex
	advance float64
	// symbol is set for a character that is painted by code.
	symbol rune
	// foreign says that no built-in font has it. Its glyph is then an empty box.
	foreign   bool
	invisible bool
	// number counts characters in the order of their first use.
	number int32
}

func loadFonts() fonts {
	f := fonts{
		characters:   map[characterKey]*character{},
		kerning:      make(map[kerningKey]float64, kernedPairs),
		compositions: map[string]rune{},
	}
	for i, file := range [fontCount][]byte{
		Regular:     assets.TextFont,
		Bold:        assets.BoldFont,
		Display:     assets.DisplayFont,
		boldLetters: assets.BoldLettersFont,
		eastAsian:   assets.EastAsianFont,
		symbols:     assets.SymbolsFont,
		enclosed:    assets.EnclosedFont,
	} {
		face, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // the fonts are built in
		}
		f.faces[i] = face
	}
	return f
}

func ems(n fixed.Int26_6) float64 { return float64(n) / 64 / metricSize }

func (f *fonts) character(key characterKey) *character {
	if uint32(key.rune) >= utf8.RuneSelf {
		return f.find(key)
	}
	known := &f.ascii[key.font][key.rune]
	if *known == nil {
		*known = f.find(key)
	}
	return *known
}

func (f *fonts) find(key characterKey) *character {
	found, ok := f.characters[key]
	if ok {
		return found
	}
	switch {
	case symbol(key.rune) != nil:
		found = &character{symbol: key.rune, advance: symbolAdvance}
	case typeset.Invisible(key.rune):
		found = &character{invisible: true}
	case key.rune == '\u3008' || key.rune == '\u3009': // the fonts have these angle brackets only under their older numbers
		found = f.search(characterKey{key.font, key.rune - '\u3008' + '\u2329'})
	default:
		found = f.search(key)
	}
	found.number = int32(len(f.characters))
	f.characters[key] = found
	return found
}

func (f *fonts) search(key characterKey) *character {
	found := &character{font: key.font, foreign: true}
	for _, candidate := range [...]Font{key.font, boldLetters, eastAsian, symbols, enclosed} {
		index, _ := f.faces[candidate].GlyphIndex(&f.buffer, key.rune)
		if index != 0 && (candidate != boldLetters || key.font != Regular) {
			found = &character{font: candidate, index: index}
			break
		}
	}
	advance, _ := f.faces[found.font].GlyphAdvance(&f.buffer, found.index, fixed.I(metricSize), font.HintingNone)
	found.advance = ems(advance)
	return found
}

// first returns a text's first character and its length in bytes. It joins a letter to its marks, which
// macOS keeps apart in the names of folders.
func (f *fonts) first(text string) (r rune, length int) {
	const lowestMarkByte = 0xCC // of U+0300
	r, length = utf8.DecodeRuneInString(text)
	if length == len(text) || text[length] < lowestMarkByte {
		return r, length
	}
	// norm is given only copies. If text escaped to it, each number that is drawn would be allocated.
	start := f.scratch[:copy(f.scratch[:], text)]
	whole := text[:max(norm.NFC.NextBoundary(start, true), length)]
	if len(whole) == length {
		return r, length
	}
	composed, known := f.compositions[whole]
	if !known {
		kept := strings.Clone(whole)
		if joined := []rune(norm.NFC.String(kept)); len(joined) == 1 {
			composed = joined[0]
		}
		f.compositions[kept] = composed
	}
	if composed == 0 {
		return r, length
	}
	return composed, len(whole)
}

// span sets the start of a text, whose first character is foreign, and returns how many bytes that took.
// The span is nil while the system's fonts are being read.
func (f *fonts) span(weight Font, text string) (span *typeset.Span, length int) {
	length = typeset.SpanLength(text, func(r rune) bool { return r >= ' ' && f.character(characterKey{weight, r}).foreign })
	if f.system == nil {
		return typeset.Missing(text[:length]), length
	}
	return f.system.Span(text[:length], weight != Regular), length
}

func (f *fonts) kern(left, right *character) float64 {
	if left == nil || left.font != right.font || left.index == 0 {
		return 0
	}
	key := kerningKey{uint32(left.font), left.index, right.index}
	amount, ok := f.kerning[key]
	if !ok {
		kern, _ := f.faces[left.font].Kern(&f.buffer, key.left, key.right, fixed.I(metricSize), font.HintingNone)
		amount = ems(kern)
		f.kerning[key] = amount
	}
	return amount
}
