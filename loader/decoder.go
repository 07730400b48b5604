package loader

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"footwork/loader/diag"
	"footwork/loader/text"
)

var (
	unreadableSaving = &diag.Rule{
		Code:     "encoding",
		Severity: diag.Warning,
		Fix:      "save it as UTF-8 with LF or CRLF line ends",
	}
	notUTF8        = &diag.Rule{Code: "not-utf-8", Severity: diag.Info, Fix: "save the file as UTF-8"}
	unsureEncoding = &diag.Rule{
		Code: "unsure-encoding", Severity: diag.Warning,
		Fix: "open it in the encoding that it was written in, and save it as UTF-8",
	}
)

// garbled matches what Western text does not have: a long run of accents and signs, or half a character.
var garbled = regexp.MustCompile(`[^\x00-\x7f]{4}|` + string(text.HalfCharacter))

// decoder turns the files of one song into text.
type decoder struct {
	blind   bool // blind asks for [text.Encoding.DecodeBlindly].
	guessed bool // guessed records that something was not UTF-8, so that a blind reading may differ.

	loan Loan
}

func (d *decoder) readText(src Source) (text.File, error) {
	stored, err := ReadFile(src.Pack, src.File, maxFileSize)
	if err != nil {
		return text.File{}, err
	}
	return d.decode(stored, FormatOf(src.File))
}

func (d *decoder) decode(stored []byte, format *Format) (text.File, error) {
	if d.blind {
		plain, err := text.WithoutBOM(stored)
		return text.File{Text: format.Encoding.DecodeBlindly(plain)}, err
	}
	file, err := text.Read(stored, format.Encoding)
	d.guessed = d.guessed || file.Encoding != nil
	return file, err
}

func (d *decoder) folderName(src Source) string {
	stored := storedFolderName(src)
	if d.blind {
		return string(text.Western.DecodeBlindly([]byte(stored)))
	}
	d.guessed = d.guessed || !utf8.ValidString(stored)
	return text.Name(stored, FormatOf(src.File).Encoding)
}

// reportSaving reports an encoding that had to be guessed, and ways of saving a file that Footwork
// reads and StepMania does not.
func reportSaving(log *diag.Log, file text.File, format *Format) {
	if format.Family == OtherGame {
		return
	}
	reportEncoding(log, 0, file, format)
	if format.IsFloor() {
		return
	}
	if file.UTF16 {
		log.Add(unreadableSaving, diag.Spot{}, "StepMania finds no charts in a UTF-16 file")
	}
	if bytes.IndexByte(file.Text, '\n') < 0 && bytes.IndexByte(file.Text, '\r') >= 0 {
		const problem = "lines end in a carriage return alone, so StepMania reads the file as one line"
		log.Add(unreadableSaving, diag.Spot{}, problem)
	}
}

// reportEncoding is for a file whose offsets start at base in the log.
func reportEncoding(log *diag.Log, base int, file text.File, format *Format) {
	if file.Encoding == nil {
		return
	}
	at := diag.Spot{Offset: base + file.FirstGuessed}
	const unsure = "the file is not UTF-8, and its text is too short or unusual to tell its encoding; it is read as %s"
	firstGuessed := text.Start(file.Text[file.FirstGuessed:], 1024)
	switch {
	case file.Unsure && file.Encoding == text.Western && !garbled.Match(firstGuessed):
		log.Add(notUTF8, at, unsure, file.Name) // nearly always a name with an accent
	case file.Unsure:
		log.Add(unsureEncoding, at, unsure, file.Name)
	case file.Encoding != format.Encoding:
		log.Add(notUTF8, at, "the file is not UTF-8; it is read as %s, which other games may not do", file.Name)
	}
}
