package export

import (
	"archive/zip"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"footwork/internal/safefile"
	"footwork/library"
	"footwork/loader"
)

// packed has the endings of files that compressing would only slow down.
var packed = []string{".ogg", ".oga", ".opus", ".mp3", ".flac", ".png", ".jpg", ".jpeg", ".webp"}

// FileName is what the zip is called, unless somebody says otherwise.
func (c *Contents) FileName() string { return library.FolderName(c.Name) + ".zip" }

// Write makes the zip, whole or not at all, with each file at Pack/Song/name. Unless it may replace a file, the error for
// one that is in the way is [fs.ErrExist].
func (c *Contents) Write(ctx context.Context, to string, replace bool) error {
	put := safefile.Create
	if replace {
		put = safefile.Replace
	}
	var packing error
	err := put(to, func(out io.Writer) error {
		packing = c.writeTo(ctx, out)
		return packing
	})
	if _, namesItsFile := errors.AsType[*loader.FileError](packing); err == nil || namesItsFile {
		return packing
	}
	return cmp.Or(ctx.Err(), loader.Failure(to, err))
}

func (c *Contents) writeTo(ctx context.Context, out io.Writer) error {
	archive := zip.NewWriter(out)
	for _, name := range c.Files {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := c.add(archive, name); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (c *Contents) add(archive *zip.Writer, name string) error {
	file, err := os.Open(c.onDisk(name))
	if err != nil {
		return loader.Failure(c.onDisk(name), err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return loader.Failure(c.onDisk(name), err)
	}
	header := &zip.FileHeader{Name: path.Join(library.FolderName(filepath.Base(c.pack)), name), Modified: info.ModTime()}
	header.SetMode(0o644)
	if !loader.IsVideo(name) && !slices.Contains(packed, strings.ToLower(path.Ext(name))) {
		header.Method = zip.Deflate
	}
	member, err := archive.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(member, file)
	}
	return err
}
