package write

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
)

// tagFile is #NAME:value; tags under way, and the first thing that they could not hold.
type tagFile struct {
	written bytes.Buffer
	err     error
}

func (f *tagFile) refuse(what string, details ...any) {
	f.err = cmp.Or(f.err, fmt.Errorf("a simfile that StepMania reads cannot hold "+what, details...))
}

func (f *tagFile) finish() ([]byte, error) {
	if f.err != nil {
		return nil, f.err
	}
	return f.written.Bytes(), nil
}

// tag writes a value that is already escaped.
func (f *tagFile) tag(name, value string) { fmt.Fprintf(&f.written, "#%s:%s;\n", name, value) }

func (f *tagFile) optional(name, value string) {
	if value != "" {
		f.tag(name, value)
	}
}

func (f *tagFile) text(name, text string) { f.optional(name, Escape(text)) }

// listed escapes one part of a list. StepMania takes escapes off before it splits a list, so none can protect a separator.
func (f *tagFile) listed(text, separators string) string {
	if at := strings.IndexAny(text, separators); at >= 0 {
		f.refuse("the %q in %q", text[at], text)
	}
	return Escape(text)
}

var escaper = strings.NewReplacer(`\`, `\\`, `:`, `\:`, `;`, `\;`, `#`, `\#`, `//`, `\/\/`)

// Escape keeps text from ending a field or a tag, and from starting a tag or a comment.
func Escape(text string) string { return escaper.Replace(text) }

// escapeFields is Escape for a value that may be several fields.
func escapeFields(value string) string {
	fields := strings.Split(value, ":")
	for i, field := range fields {
		fields[i] = Escape(field)
	}
	return strings.Join(fields, ":")
}
