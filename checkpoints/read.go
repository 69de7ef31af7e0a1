package checkpoints

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/hangman/hangman/game"
)

// chunkFloats is how many values are read at a time: few enough to be summed and decoded in the cache.
const chunkFloats = 16 << 10

// readBody reads what follows the header and verifies the whole file.
func readBody(r io.Reader, h *header) (*Checkpoint, error) {
	sum := crc32.NewIEEE()
	sum.Write(bytes.Replace(h.raw, []byte(h.meta.Checksum), []byte(blankChecksum), 1))
	r = io.TeeReader(r, sum)

	m := h.meta
	c := &Checkpoint{ListHash: m.ListHash}
	if m.Resumable {
		c.Run = &Run{Seed: m.Seed, Step: m.Step, Steps: m.Steps, Duration: m.Duration, Elapsed: m.Elapsed, Rate: m.Rate, Only: m.Only}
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
		t := Tensor{name, e.Shape, make([]float32, size/floatBytes)}
		allFinite, err := readFloats(r, t.Data, scratch)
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
	var err error
	if c.Alphabet, err = game.NewAlphabet(m.Alphabet); err != nil {
		return nil, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return c, nil
}

func readFloats(r io.Reader, data []float32, scratch []byte) (allFinite bool, err error) {
	allFinite = true
	for chunk := range slices.Chunk(data, len(scratch)/floatBytes) {
		raw := scratch[:len(chunk)*floatBytes]
		if err := readFull(r, raw); err != nil {
			return false, err
		}
		allFinite = decodeFloats(chunk, raw) && allFinite
	}
	return allFinite, nil
}

func decodeFloats(data []float32, raw []byte) (allFinite bool) {
	allFinite = true
	for i := range data {
		bits := binary.LittleEndian.Uint32(raw[i*floatBytes : (i+1)*floatBytes])
		data[i] = math.Float32frombits(bits)
		if !finite(bits) {
			allFinite = false
		}
	}
	return allFinite
}

// readFull reads bytes that the file's size has promised.
func readFull(r io.Reader, p []byte) error {
	_, err := io.ReadFull(r, p)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%w: it shrank while it was being read", errCutShort)
	}
	return err
}
