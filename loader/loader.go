// Package loader reads chart files into songs, says what it had to drop or change, and finds the
// music and pictures that go with them.
package loader

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"footwork/chart"
	"footwork/loader/diag"
	"footwork/loader/simfile"
	"footwork/loader/text"
)

const maxFileSize = 64 << 20

// Source is a chart file.
type Source struct {
	Pack fs.FS  // Pack holds the song's folder, and no media path reaches further.
	File string // File is the slash-separated path in Pack.
	Path string // Path is what people know it by.
}

// beside returns the source of another file in src's folder.
func (src Source) beside(name string) Source {
	return Source{src.Pack, path.Join(path.Dir(src.File), name), filepath.Join(filepath.Dir(src.Path), name)}
}

// Diagnostic is a problem in a file. It prints as "file:line: message".
type Diagnostic = diag.Diagnostic

// Document is a file as it was read, for tools that point into it.
type Document struct {
	Song   *chart.Song // Song is nil if no chart loaded.
	Text   []byte      // Text is the file as the offsets of its spots count it.
	Layout Layout
	Log    *diag.Log
}

// FileError says why no chart loaded from a file.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return text.Printable(e.Path + ": " + e.Err.Error()) }

func (e *FileError) Unwrap() error { return e.Err }

// Failure returns a *FileError for path, without the system call that err may name.
func Failure(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &FileError{path, err}
}

// Load reads one file, with its charts if it is an .ssi. The diagnostics stand even with an error,
// which is a *FileError.
func Load(src Source) (*chart.Song, []Diagnostic, error) {
	doc, err := Read(src)
	return doc.Song, doc.Log.Diagnostics(), err
}

// Loan says who is shown the notes in a Survey, and how.
type Loan = simfile.Loan

// Survey is Load for a caller that needs each chart's notes only once, and saves their memory.
func Survey(src Source, loan Loan) (*chart.Song, []Diagnostic, error) {
	doc, err := (&decoder{loan: loan}).read(src, nil)
	if err == nil && FormatOf(src.File).Family != Simfile {
		for _, c := range doc.Song.Charts {
			loan.To(c)
		}
	}
	return doc.Song, doc.Log.Diagnostics(), err
}

// Read is Load for tools. The document has a Log even with an error.
func Read(src Source) (Document, error) { return new(decoder).read(src, nil) }

// read takes the other charts of the song from siblings, which are names in its folder.
func (d *decoder) read(src Source, siblings []string) (Document, error) {
	doc := Document{Log: diag.NewLog(src.Path, nil)}
	format := FormatOf(src.File)
	if format == nil {
		return doc, Failure(src.Path, errors.New("it is not a chart file: its name must end in "+Endings))
	}
	file, err := d.readText(src)
	if err != nil {
		return doc, Failure(src.Path, err)
	}
	doc.Text = file.Text
	doc.Log = diag.NewLog(src.Path, file.Text)
	reportSaving(doc.Log, file, format)
	switch format.Family {
	case Simfile:
		folder := simfile.Folder{Name: d.folderName(src), Has: NewFinder(src).has}
		doc.Song, doc.Layout.arrows, err = simfile.ReadIn(folder, file.Text, format.Dialect, doc.Log, d.loan)
	case Older:
		err = doc.readOlder(d, src, siblings)
	case FloorInfo, FloorChart:
		err = doc.readFloor(d, src, siblings)
	case OtherGame:
		err = ErrOtherGame
	}
	if err != nil {
		return doc, Failure(src.Path, err)
	}
	return doc, nil
}

// storedFolderName returns the name that a song with no title takes, as it is on disk.
func storedFolderName(src Source) string {
	if folder := path.Dir(src.File); folder != "." {
		return path.Base(folder)
	}
	return stem(src.File)
}

// stem returns a name without its ending.
func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// ReadFile reads an ordinary file of at most limit bytes.
func ReadFile(fsys fs.FS, name string, limit int64) ([]byte, error) {
	info, err := fs.Stat(fsys, name) // before opening, which would wait for ever on a pipe
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Size() > limit:
		return nil, fmt.Errorf("it is larger than %d MiB, which is the limit", limit>>20)
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content := make([]byte, info.Size())
	length, err := io.ReadFull(file, content)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) { // it shrank while an editor was saving it
		err = nil
	}
	return content[:length], err
}
