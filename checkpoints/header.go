package checkpoints

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// header is the checked start of a file: its tensors are within the limits and fill the rest exactly.
type header struct {
	raw     []byte // the length and the JSON, as stored
	meta    metadata
	entries []entry // in the order of their data
}

// readHeader reads the header of a file of the given size, and no further.
func readHeader(r io.Reader, size int64) (*header, error) {
	raw, err := readRawHeader(r, size)
	if err != nil {
		return nil, err
	}
	var all map[string]json.RawMessage
	if err := json.Unmarshal(raw[lengthBytes:], &all); err != nil {
		if !looksOurs(raw) {
			return nil, errNotSafetensors
		}
		return nil, fmt.Errorf("%w: its header is not valid JSON", errDamaged)
	}
	h := &header{raw: raw}
	if h.meta, err = parseMetadata(all[metadataKey], raw); err != nil {
		return nil, err
	}
	delete(all, metadataKey)
	var data int64
	if h.entries, data, err = parseEntries(all, h.meta); err != nil {
		return nil, err
	}
	switch want := int64(len(raw)) + data; {
	case size < want:
		return nil, fmt.Errorf("%w: it has %d of its %d bytes", errCutShort, size, want)
	case size > want:
		return nil, fmt.Errorf("%w: it has %d bytes, and its header accounts for only %d", errDamaged, size, want)
	}
	return h, nil
}

func readRawHeader(r io.Reader, size int64) ([]byte, error) {
	if size == 0 {
		return nil, fmt.Errorf("%w: the file is empty", errCutShort)
	}
	raw := make([]byte, min(size, lengthBytes))
	if err := readFull(r, raw); err != nil {
		return nil, err
	}
	var padded [lengthBytes]byte
	copy(padded[:], raw)
	length := binary.LittleEndian.Uint64(padded[:])
	// Read on even if the length is absurd: the text after it tells a damaged checkpoint from another kind of file.
	raw = append(raw, make([]byte, min(length, maxHeaderBytes, uint64(size)-uint64(len(raw))))...)
	text := raw[min(len(raw), lengthBytes):]
	if err := readFull(r, text); err != nil {
		return nil, err
	}
	switch {
	case length > 0 && length == uint64(len(text)):
		return raw, nil
	case looksOurs(raw) && (length > maxHeaderBytes || runsPastJSON(text)):
		return nil, fmt.Errorf("%w: its header claims to be %d bytes long", errDamaged, length)
	case length == 0, len(text) > 0 && text[0] != '{':
		return nil, errNotSafetensors
	case length <= maxHeaderBytes:
		return nil, fmt.Errorf("%w: it ends inside its header, after %d bytes", errCutShort, size)
	case len(text) > 0 && length < uint64(size):
		return nil, errForeign
	}
	return nil, errNotSafetensors
}

// runsPastJSON reports whether text holds a whole JSON value and more than padding after it.
func runsPastJSON(text []byte) bool {
	var value json.RawMessage
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&value)
	return err == nil && len(value) < len(bytes.TrimSpace(text))
}

// looksOurs recognises a checkpoint whose header cannot be parsed. It accepts either of two signs, so that one flipped
// bit cannot hide both.
func looksOurs(raw []byte) bool {
	return bytes.Contains(raw, []byte(`"format":"`+formatName+`"`)) ||
		bytes.Contains(raw, []byte(`"checksum":"crc32:`)) && bytes.Contains(raw, []byte(`"list_hash":`))
}

// parseMetadata checks the format and version first, because the other fields may mean something else in another
// version.
func parseMetadata(text json.RawMessage, raw []byte) (metadata, error) {
	var meta metadata
	if err := json.Unmarshal(text, &meta.identity); err != nil || meta.Format != formatName {
		if looksOurs(raw) {
			return meta, fmt.Errorf("%w: its header does not name its format", errDamaged)
		}
		return meta, errForeign
	}
	switch version, _ := strconv.Atoi(meta.Version); {
	case version > latestVersion:
		return meta, fmt.Errorf("%w: it has format version %d, and this program reads up to version %d; update hangman", errTooNew, version, latestVersion)
	case version < firstVersion:
		return meta, fmt.Errorf("%w: its format version is %.32q", errDamaged, meta.Version)
	}
	if json.Unmarshal(text, &meta) != nil {
		return meta, fmt.Errorf("%w: its metadata cannot be read", errDamaged)
	}
	if err := meta.checkRun(); err != nil {
		return meta, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return meta, nil
}

// parseEntries returns the tensors in the order of their data, and the size of that data.
func parseEntries(all map[string]json.RawMessage, meta metadata) (entries []entry, end int64, err error) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		e, err := parseEntry(name, all[name], meta)
		if err != nil {
			return nil, 0, err
		}
		entries = append(entries, e)
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.Offsets[0], b.Offsets[0]), cmp.Compare(a.Offsets[1], b.Offsets[1]))
	})
	for _, e := range entries {
		if e.Offsets[0] != end {
			return nil, 0, fmt.Errorf("%w: tensor %.64q does not start where the one before it ends", errDamaged, e.name)
		}
		end = e.Offsets[1]
	}
	return entries, end, checkTotal(end)
}

func parseEntry(name string, text json.RawMessage, meta metadata) (entry, error) {
	e, dtype := entry{name: name}, meta.dtypeOf(name)
	var claim struct{ Shape []claimedSize }
	claimErr := json.Unmarshal(text, &claim)
	size, err := dataBytes(name, dtype, claim.Shape)
	inRun := name == gamesName || strings.HasPrefix(name, optimiserPrefix) && name != optimiserPrefix
	switch {
	case err != nil:
		return e, err
	case claimErr != nil || json.Unmarshal(text, &e) != nil:
		return e, fmt.Errorf("%w: the description of tensor %.64q cannot be read", errDamaged, name)
	case name == "" || strings.HasPrefix(name, runPrefix) && (!inRun || !meta.Resumable):
		return e, fmt.Errorf("%w: tensor %.64q does not belong in it", errDamaged, name)
	case e.Dtype != dtype:
		return e, fmt.Errorf("%w: tensor %.64q has the type %.16q, not %s", errDamaged, name, e.Dtype, dtype)
	case e.Offsets[1]-e.Offsets[0] != size:
		return e, fmt.Errorf("%w: the shape %v of tensor %.64q does not fit its data", errDamaged, e.Shape, name)
	}
	return e, nil
}
