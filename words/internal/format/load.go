package format

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"strings"

	"github.com/hangman/hangman/internal/message"
)

// load returns the bytes of a list, unzipped.
func load(r io.Reader) ([]byte, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return nil, message.Error("list_is_folder", "this is a folder, not a file of words")
		}
	}
	data, err := readAtMost(r)
	if err == nil && bytes.HasPrefix(data, []byte(gzipMagic)) {
		data, err = unzip(data)
	}
	head := bytes.TrimLeft(data, "\ufeff \t\r\n")
	for _, kind := range foreignKinds {
		if err == nil && (bytes.HasPrefix(head, []byte(kind.start)) || bytes.HasPrefix(head, []byte(strings.ToUpper(kind.start)))) {
			err = message.Error("list_not_text", "this is {kind}, not a word list: save or unpack the words as plain text or CSV", kind.name)
		}
	}
	return data, err
}

func readAtMost(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileBytes+1))
	if len(data) > MaxFileBytes {
		return nil, message.Error("list_too_large", "the list is larger than {mib} MiB (unzipped), which is the limit", MaxFileBytes>>20)
	}
	return data, err
}

const gzipMagic = "\x1f\x8b"

func unzip(zipped []byte) (data []byte, err error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(zipped))
	if err == nil {
		data, err = readAtMost(unzipped)
	}
	// Like the gzip command, ignore the zeros with which tapes and some uploads pad a file.
	padded := errors.Is(err, gzip.ErrHeader) && bytes.HasSuffix(zipped, make([]byte, 10))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, message.Error("list_not_text", "the gzip file is cut short")
	case err != nil && !padded:
		return nil, message.Error("list_not_text", "unzipping: {fault}", err)
	}
	return data, nil
}

// foreignKinds are the kinds of file that people mistake for lists, each known by its first bytes. Other binary files
// get a general error from decode.
var foreignKinds = []struct{ start, name string }{
	{gzipMagic, "a file that is gzipped twice"},
	{"%pdf-", "a PDF"},
	{"pk\x03\x04", "a spreadsheet, document or zip archive"},
	{"\xd0\xcf\x11\xe0", "an Excel spreadsheet or Word document"},
	{`{\rtf`, "a rich-text (RTF) document"},
	{"<!doctype", "an HTML page"},
	{"<html", "an HTML page"},
	{"<?xml", "an XML file"},
	{"version https://git-lfs", "a Git LFS pointer"},
}
