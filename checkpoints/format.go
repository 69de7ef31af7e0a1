package checkpoints

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A safetensors file is a little-endian uint64, that many bytes of JSON header, and the tensors end to end.
const (
	lengthBytes = 8
	metadataKey = "__metadata__"
	dtypeFloat  = "F32"
	dtypeHalf   = "F16"
	dtypeByte   = "U8"
	floatBytes  = 4
	halfBytes   = 2
)

const (
	formatName = "hangman-checkpoint"
	// Version 2 allows the ranker network, other widths of the guesser network, and a run's Rate and Only. Version 3
	// allows other depths of the guesser. In version 4 the weights have 16 bits. A file with 32-bit weights is written
	// as version 3, which older programs read too.
	firstVersion, fullVersion, float16Version = 1, 3, 4
	latestVersion                             = float16Version

	// Tensors under runPrefix belong to Checkpoint.Run, and all others are weights.
	runPrefix       = "run."
	optimiserPrefix = runPrefix + "optimiser."
	gamesName       = runPrefix + "games"

	// blankChecksum stands in for the checksum while it is computed over the whole file.
	blankChecksum = "crc32:00000000"
)

// Limits on what a file may claim. Save keeps to them too, so that whatever was saved can be loaded.
const (
	maxHeaderBytes = 1 << 20
	maxDataBytes   = 256 << 20
	maxDimensions  = 8
)

// The kinds of bad file. Each starts an error's message, and details follow.
var (
	errNotSafetensors = errors.New("not a checkpoint: it is not a safetensors file")
	errForeign        = errors.New("not a hangman checkpoint: it is a safetensors file from another program")
	errTooNew         = errors.New("too new")
	errTooLarge       = errors.New("too large")
	errCutShort       = errors.New("cut short")
	errDamaged        = errors.New("damaged")
)

// metadata is the header's __metadata__, in which safetensors allows only strings.
type metadata struct {
	identity
	Checksum  string `json:"checksum"`
	Alphabet  string `json:"alphabet"`
	ListHash  string `json:"list_hash"`
	Resumable bool   `json:"resumable,string"`
	Run              // zero unless Resumable
}

// identity is the part of the metadata that every later version of the format must keep.
type identity struct {
	Format  string `json:"format"`
	Version string `json:"format_version"`
}

// dtypeOf returns the type that a tensor of this file must have.
func (m metadata) dtypeOf(name string) string {
	switch {
	case name == gamesName:
		return dtypeByte
	case m.Version == strconv.Itoa(float16Version) && !strings.HasPrefix(name, runPrefix):
		return dtypeHalf
	}
	return dtypeFloat
}

func (m metadata) checkRun() error {
	if m.Step < 0 || m.Steps < 0 || m.Duration < 0 || m.Elapsed < 0 {
		return errors.New("its training run has a negative step or time")
	}
	return nil
}

// entry describes one tensor in the header.
type entry struct {
	name    string
	Dtype   string   `json:"dtype"`
	Shape   []int    `json:"shape"`
	Offsets [2]int64 `json:"data_offsets"` // its first byte and the one after its last, counted from the header's end
}

// itemBytes holds the size of one number of each type.
var itemBytes = map[string]int{dtypeFloat: floatBytes, dtypeHalf: halfBytes, dtypeByte: 1}

// claimedSize is a dimension as a header gives it, which may be too large for an int.
type claimedSize float64

func (n claimedSize) String() string { return strconv.FormatFloat(float64(n), 'g', 16, 64) }

// dataBytes returns the size of a tensor's data, or why its shape is refused.
func dataBytes[N int | claimedSize](name, dtype string, shape []N) (int64, error) {
	if len(shape) > maxDimensions {
		return 0, fmt.Errorf("%w: tensor %.64q claims %d dimensions, and the limit is %d", errTooLarge, name, len(shape), maxDimensions)
	}
	size := float64(itemBytes[dtype])
	for _, n := range shape {
		if n < 0 {
			return 0, fmt.Errorf("%w: tensor %.64q has the shape %v", errDamaged, name, shape)
		}
		if size *= float64(n); size > maxDataBytes || n > maxDataBytes {
			return 0, fmt.Errorf("%w: tensor %.64q claims the shape %v, and the limit is %d MiB of data", errTooLarge, name, shape, maxDataBytes>>20)
		}
	}
	return int64(size), nil
}

func checkTotal(bytes int64) error {
	if bytes > maxDataBytes {
		return fmt.Errorf("%w: its tensors claim %d MiB, and the limit is %d MiB", errTooLarge, bytes>>20, maxDataBytes>>20)
	}
	return nil
}

func formatChecksum(sum uint32) string { return fmt.Sprintf("crc32:%08x", sum) }

// finite reports whether the float32 with these bits is finite. NaN and the infinities have every bit of the exponent
// set.
func finite(bits uint32) bool {
	const exponent = 0xff << 23
	return bits&exponent != exponent
}
