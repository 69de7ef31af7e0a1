package format

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"
)

// load returns the bytes of a list, unzipped.
func load(r io.Reader) ([]byte, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return nil, errors.New("this is a folder, not a file of words")
		}
	}
	data, err := readAtMost(r)
	if err == nil && bytes.HasPrefix(data, []byte(gzipMagic)) {
		data, err = unzip(data)
	}
	if kind := foreignKind(opening(string(data[:min(len(data), 512)]))); err == nil && kind != "" {
		err = fmt.Errorf("this is %s, not a word list: save or unpack the words as plain text or CSV", kind)
	}
	return data, err
}

func readAtMost(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileBytes+1))
	if len(data) > MaxFileBytes {
		return nil, fmt.Errorf("the list is larger than %d MiB (unzipped), which is the limit", MaxFileBytes>>20)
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
		return nil, errors.New("the gzip file is cut short")
	case err != nil && !padded:
		return nil, fmt.Errorf("unzipping: %w", err)
	}
	return data, nil
}

var markup = regexp.MustCompile(`(?i)^\x{feff}?\s*<(!doctype|html|\?xml)`)

// foreignKind names a file that is not a list, from its first bytes; otherwise it returns "".
func foreignKind(head string) string {
	for _, kind := range []struct {
		offset      int
		magic, name string
	}{
		{0, gzipMagic, "a file that is gzipped twice"},
		{0, "%PDF-", "a PDF"},
		{0, "PK\x03\x04", "a spreadsheet, document or zip archive"},
		{0, "\xd0\xcf\x11\xe0", "an Excel spreadsheet or Word document"},
		{0, `{\rtf`, "a rich-text (RTF) document"},
		{0, "\x89PNG", "a picture"},
		{0, "\xff\xd8\xff", "a picture"},
		{0, "\xfd7zXZ", "an xz archive"},
		{0, "\x28\xb5\x2f\xfd", "a zstd archive"},
		{0, "7z\xbc\xaf", "a 7z archive"},
		{4, "1AY&SY", "a bzip2 archive"},
		{257, "ustar\x00", "a tar archive"},
		{257, "ustar  \x00", "a tar archive"},
		{0, "SQLite format 3\x00", "an SQLite database"},
		{0, "version https://git-lfs", "a Git LFS pointer"},
	} {
		if len(head) > kind.offset && strings.HasPrefix(head[kind.offset:], kind.magic) {
			return kind.name
		}
	}
	if markup.MatchString(head) {
		return "an HTML or XML page"
	}
	return ""
}
