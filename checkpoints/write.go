package checkpoints

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/x448/float16"
)

func (c *Checkpoint) write(w io.Writer) error { return c.writeVersion(w, fullVersion) }

// writeVersion encodes the checkpoint. It writes nothing unless the whole checkpoint is sound.
func (c *Checkpoint) writeVersion(w io.Writer, version int) error {
	if c.Alphabet.Len() == 0 {
		return errors.New("the checkpoint has no alphabet")
	}
	meta := metadata{
		identity: identity{formatName, strconv.Itoa(version)},
		Checksum: blankChecksum, Alphabet: c.Alphabet.String(), ListHash: c.ListHash,
	}
	var b body
	for _, t := range c.Weights {
		if strings.HasPrefix(t.Name, runPrefix) || t.Name == metadataKey {
			return fmt.Errorf("the tensor name %q is reserved", t.Name)
		}
		if err := b.addFloats(t.Name, meta.dtypeOf(t.Name), t); err != nil {
			return err
		}
	}
	if run := c.Run; run != nil {
		meta.Resumable, meta.Run = true, *run
		for _, t := range run.Optimiser {
			if err := b.addFloats(optimiserPrefix+t.Name, dtypeFloat, t); err != nil {
				return err
			}
		}
		// Games is raw bytes of any length, so it comes last, where it cannot misalign any float.
		if len(run.Games) > 0 {
			b.add(gamesName, dtypeByte, []int{len(run.Games)}, run.Games)
		}
	}
	head, err := encodeHeader(meta, b.entries)
	if err != nil {
		return err
	}
	// Reading the header back applies the same checks of limits and shapes as loading does.
	if _, err := readHeader(bytes.NewReader(head), int64(len(head)+len(b.data))); err != nil {
		return fmt.Errorf("the checkpoint could not be loaded again: %w", err)
	}
	sum := crc32.Update(crc32.ChecksumIEEE(head), crc32.IEEETable, b.data)
	if _, err := w.Write(bytes.Replace(head, []byte(blankChecksum), []byte(formatChecksum(sum)), 1)); err != nil {
		return err
	}
	_, err = w.Write(b.data)
	return err
}

// body collects the tensors' bytes and where each lies.
type body struct {
	entries []entry
	data    []byte
}

func (b *body) add(name, dtype string, shape []int, data []byte) {
	start := int64(len(b.data))
	b.data = append(b.data, data...)
	// A scalar's shape must be [] in JSON, and nil would give null.
	b.entries = append(b.entries, entry{name, dtype, append([]int{}, shape...), [2]int64{start, int64(len(b.data))}})
}

func (b *body) addFloats(name, dtype string, t Tensor) error {
	switch {
	case t.Name == "" || !utf8.ValidString(name):
		return fmt.Errorf("%q is not a usable tensor name", t.Name)
	case slices.ContainsFunc(b.entries, func(e entry) bool { return e.name == name }):
		return fmt.Errorf("two tensors are named %q", name)
	}
	data := make([]byte, 0, len(t.Data)*floatBytes)
	for i, x := range t.Data {
		if !finite(math.Float32bits(x)) {
			return fmt.Errorf("tensor %q holds %v at index %d", name, x, i)
		}
		switch half := float16.Fromfloat32(x); {
		case dtype == dtypeFloat:
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(x))
		case half.IsFinite():
			data = binary.LittleEndian.AppendUint16(data, half.Bits())
		default:
			return fmt.Errorf("tensor %q holds %v at index %d, which is too large for 16 bits", name, x, i)
		}
	}
	b.add(name, dtype, t.Shape, data)
	return nil
}

// encodeHeader returns the length and the JSON. The metadata comes first, so that a file opens with its
// format's name, and the tensors follow in their own order, which marshalling a map would lose.
func encodeHeader(meta metadata, entries []entry) ([]byte, error) {
	fields, err := json.Marshal(meta)
	if err != nil {
		return nil, err
	}
	text := fmt.Appendf(nil, "{%q:%s", metadataKey, fields)
	for _, e := range entries {
		member, err := json.Marshal(map[string]entry{e.name: e})
		if err != nil {
			return nil, err
		}
		text = append(append(text, ','), member[1:len(member)-1]...)
	}
	text = append(text, '}')
	for len(text)%lengthBytes != 0 { // aligns the data for readers that map the file
		text = append(text, ' ')
	}
	return append(binary.LittleEndian.AppendUint64(nil, uint64(len(text))), text...), nil
}
