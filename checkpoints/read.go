package checkpoints

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/x448/float16"

	"github.com/hangman/hangman/game"
)

// chunkFloats is how many values are read at a time: few enough to be summed and decoded in the cache.
const chunkFloats = 16 << 10

// anyList accepts a checkpoint whatever word list it was trained on.
func anyList(metadata) bool { return true }

// readFile reads a checkpoint from a file, which it closes.
func readFile(file fs.File, wanted func(metadata) bool) (*Checkpoint, error) {
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return read(file, info.Size(), wanted)
}

// read reads and verifies a file of the given size. If the file is not wanted, it stops after the header and returns nil.
func read(r io.Reader, size int64, wanted func(metadata) bool) (*Checkpoint, error) {
	h, err := readHeader(r, size)
	if err != nil || !wanted(h.meta) {
		return nil, err
	}
	sum := crc32.NewIEEE()
	sum.Write(bytes.Replace(h.raw, []byte(h.meta.Checksum), []byte(blankChecksum), 1))
	r = io.TeeReader(r, sum)

	m := h.meta
	c := &Checkpoint{ListHash: m.ListHash}
	if m.Resumable {
		c.Run = &m.Run
	}
	scratch := make([]byte, chunkFloats*floatBytes)
	var unusable error // reported only if the checksum holds, since a flipped bit is the likelier cause
	for _, e := range h.entries {
		size := e.Offsets[1] - e.Offsets[0]
		if e.name == gamesName {
			c.Run.Games = make([]byte, size)
			if err := readFull(r, c.Run.Games); err != nil {
				return nil, err
			}
			continue
		}
		name, inOptimiser := strings.CutPrefix(e.name, optimiserPrefix)
		t := Tensor{name, e.Shape, make([]float32, size/int64(itemBytes[e.Dtype]))}
		allFinite, err := readFloats(r, e.Dtype, t.Data, scratch)
		if err != nil {
			return nil, err
		}
		if !allFinite {
			unusable = fmt.Errorf("%w: tensor %.64q holds a value that is NaN or infinite", errDamaged, e.name)
		}
		if inOptimiser {
			c.Run.Optimiser = append(c.Run.Optimiser, t)
		} else {
			c.Weights = append(c.Weights, t)
		}
	}
	if formatChecksum(sum.Sum32()) != m.Checksum {
		return nil, fmt.Errorf("%w: its checksum does not match its contents", errDamaged)
	}
	if unusable != nil {
		return nil, unusable
	}
	if c.Alphabet, err = game.NewAlphabet(m.Alphabet); err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return c, nil
}

func readFloats(r io.Reader, dtype string, data []float32, scratch []byte) (allFinite bool, err error) {
	allFinite, isHalf := true, dtype == dtypeHalf
	for chunk := range slices.Chunk(data, len(scratch)/floatBytes) {
		raw := scratch[:len(chunk)*itemBytes[dtype]]
		if err := readFull(r, raw); err != nil {
			return false, err
		}
		for i := range chunk {
			if isHalf {
				chunk[i] = float16.Frombits(binary.LittleEndian.Uint16(raw[i*halfBytes:])).Float32()
			} else {
				chunk[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[i*floatBytes:]))
			}
			if !finite(math.Float32bits(chunk[i])) {
				allFinite = false
			}
		}
	}
	return allFinite, nil
}

// readFull fills p. The file's size was checked before, so an early end means that the file has shrunk.
func readFull(r io.Reader, p []byte) error {
	_, err := io.ReadFull(r, p)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%w: it shrank while it was being read", errCutShort)
	}
	return err
}
