package format

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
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
	if err != nil || !bytes.HasPrefix(data, []byte(gzipMagic)) {
		return data, err
	}
	data, err = readAtMost(&gzipMembers{rest: bytes.NewBuffer(data)})
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the gzip file is cut short")
	case err != nil:
		return nil, fmt.Errorf("unzipping: %w", err)
	case bytes.HasPrefix(data, []byte(gzipMagic)):
		return nil, errors.New("the file is gzipped twice: unzip it first")
	}
	return data, nil
}

const gzipMagic = "\x1f\x8b"

// gzipMembers unzips the members of a gzip file in turn. Like the gzip command, and unlike a
// [gzip.Reader], it ignores the zeros with which tapes and some uploads pad a file.
type gzipMembers struct {
	rest   *bytes.Buffer
	member gzip.Reader
	inside bool
}

func (g *gzipMembers) Read(p []byte) (int, error) {
	for {
		if !g.inside {
			if len(bytes.TrimLeft(g.rest.Bytes(), "\x00")) == 0 {
				return 0, io.EOF
			}
			if err := g.member.Reset(g.rest); err != nil {
				return 0, err
			}
			g.member.Multistream(false)
		}
		n, err := g.member.Read(p)
		g.inside = !errors.Is(err, io.EOF)
		if g.inside {
			return n, err
		}
		if n > 0 {
			return n, nil
		}
	}
}

// readAtMost reads up to [MaxFileBytes]. It joins its chunks only at the end, so that refusing an
// endless input takes no more memory than the limit.
func readAtMost(r io.Reader) ([]byte, error) {
	const headBytes, maxChunk = 4 << 10, 4 << 20
	buffered := bufio.NewReaderSize(r, headBytes)
	head, err := buffered.Peek(headBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if kind := foreignKind(string(head)); kind != "" {
		return nil, fmt.Errorf("this is %s, not a word list: save or unpack the words as plain text or CSV", kind)
	}
	if len(head) < headBytes { // that was all; a terminal must not be asked for its end of file twice
		return head, nil
	}
	var chunks [][]byte
	for total := 0; ; {
		size := min(max(total, headBytes), maxChunk)
		chunk := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		n, err := chunk.ReadFrom(io.LimitReader(buffered, int64(size)))
		if err != nil {
			return nil, err
		}
		if total += int(n); total > MaxFileBytes {
			return nil, errTooLarge()
		}
		if chunks = append(chunks, chunk.Bytes()); int(n) < size {
			return bytes.Join(chunks, nil), nil
		}
	}
}

// foreignKind names a file that is not a list, from its first bytes; otherwise it returns "".
func foreignKind(head string) string {
	for _, kind := range []struct {
		offset      int
		magic, name string
	}{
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
	markup := strings.ToLower(strings.TrimLeft(head, "\ufeff \t\r\n"))
	for _, start := range []string{"<!doctype", "<html", "<?xml"} {
		if strings.HasPrefix(markup, start) {
			return "an HTML or XML page"
		}
	}
	return ""
}
