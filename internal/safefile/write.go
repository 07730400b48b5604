// Package safefile saves files so that neither a crash nor another process can lose what they hold.
package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Rename is os.Rename, tried again for two seconds where a virus scanner or an indexer may hold a
// file that has just been written.
func Rename(from, to string) error { return robustio.Rename(from, to) }

// RemoveAll is os.RemoveAll with the patience of Rename.
func RemoveAll(path string) error { return robustio.RemoveAll(path) }

// WriteFile replaces a file whole or not at all. The file keeps its permissions, and a symbolic link
// to it stays a link. Its folder must exist.
func WriteFile(path string, content []byte) error { return Replace(path, Bytes(content)) }

// Content writes what a file is to hold.
type Content func(io.Writer) error

// Bytes is content that is at hand.
func Bytes(content []byte) Content {
	return func(out io.Writer) error {
		_, err := out.Write(content)
		return err
	}
}

// Replace is WriteFile for content that is too large to hold.
func Replace(path string, content Content) error { return put(path, content, Rename) }

// Create is Replace for a new file. Where there is one already, the error is [fs.ErrExist].
func Create(path string, content Content) error {
	if _, err := os.Lstat(path); err == nil {
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrExist}
	}
	return put(path, content, renameToNew)
}

func put(path string, content Content, rename func(from, to string) error) error {
	target := followLinks(path)
	staged := filepath.Join(filepath.Dir(target), ".footwork-"+rand.Text()+".tmp")
	err := writeThrough(staged, content, target)
	if err == nil {
		err = rename(staged, target)
	}
	if err != nil {
		os.Remove(staged)
		return &fs.PathError{Op: "write", Path: path, Err: cause(err)}
	}
	return nil
}

// renameToNew fails if a file has taken the name since the work began.
func renameToNew(from, to string) error {
	claim, err := createNew(to)
	if err != nil {
		return err
	}
	err = cmp.Or(claim.Close(), Rename(from, to))
	if err != nil {
		os.Remove(to)
	}
	return err
}

func createNew(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
}

// writeThrough makes a new file, with the permissions of like if that exists, and waits for the disk.
func writeThrough(path string, content Content, like string) error {
	file, err := createNew(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if info, err := os.Stat(like); err == nil {
		_ = file.Chmod(info.Mode()) // Some file systems have no permissions to keep.
	}
	if err := content(file); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}

// followLinks returns where a path leads, or the path itself if nothing is there yet.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// cause strips the name of a hidden file, which would mean nothing to the reader, from a system error.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
