package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"footwork/loader"
)

// sourceAt returns the Source of the file at an absolute path, whose pack is the folder above its own.
func sourceAt(full string) loader.Source {
	pack := filepath.Dir(filepath.Dir(full))
	file := strings.TrimLeft(filepath.ToSlash(full[len(pack):]), "/")
	return loader.Source{Pack: diskFolder(pack), File: file, Path: full}
}

// SourceOf returns the source of a file on disk, which need not exist yet.
func SourceOf(name string) (loader.Source, error) {
	full, err := filepath.Abs(name)
	if err != nil {
		return loader.Source{}, loader.Failure(name, err)
	}
	src := sourceAt(full)
	src.Path = name
	return src, nil
}

// realPath returns where a path leads once its links are followed.
func realPath(name string) string {
	full, _ := filepath.Abs(name)
	if target, err := filepath.EvalSymlinks(full); err == nil {
		return target
	}
	return full
}

// diskFolder is os.DirFS for names of any bytes: old packs unzip to names that are not UTF-8.
type diskFolder string

func (d diskFolder) Open(name string) (fs.File, error) { return within(d, name, openFile) }

func (d diskFolder) Stat(name string) (fs.FileInfo, error) { return within(d, name, os.Stat) }

func (d diskFolder) ReadDir(name string) ([]fs.DirEntry, error) { return within(d, name, os.ReadDir) }

// packWithFile answers for a file that has just been looked at, which saves asking the system again.
type packWithFile struct {
	fs.FS
	file string
	info fs.FileInfo
}

func (p packWithFile) Stat(name string) (fs.FileInfo, error) {
	if name == p.file {
		return p.info, nil
	}
	return fs.Stat(p.FS, name)
}

func openFile(name string) (fs.File, error) {
	// Not blocking saves four calls, and cannot wait on a pipe.
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	return file, nil
}

func within[T any](d diskFolder, name string, use func(string) (T, error)) (T, error) {
	if _, err := filepath.Localize(strings.ToValidUTF8(name, "_")); err != nil {
		var none T
		return none, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	return use(filepath.Join(string(d), name))
}
