package checkpoints

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func safetensors(header string, data []byte) []byte {
	return slices.Concat(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), []byte(header), data)
}

// edited returns the sample's file with parts of its header replaced, given as pairs of old and new text.
func edited(t testing.TB, pairs ...string) []byte {
	file := encode(t, sample(t))
	end := lengthBytes + binary.LittleEndian.Uint64(file)
	header := string(file[lengthBytes:end])
	require.Contains(t, header, pairs[0])
	return safetensors(strings.NewReplacer(pairs...).Replace(header), file[end:])
}

// resealed gives a file the right checksum, as another program that writes checkpoints would.
func resealed(file []byte) []byte {
	file = slices.Clone(file)
	if at := bytes.Index(file, []byte("crc32:")); at >= 0 {
		copy(file[at:], blankChecksum)
		copy(file[at:], formatChecksum(crc32.ChecksumIEEE(file)))
	}
	return file
}

type badFile struct {
	name   string
	file   []byte
	kind   error
	detail string
}

func badFiles(t testing.TB) []badFile {
	good := encode(t, sample(t))
	withNaN := slices.Clone(good)
	binary.LittleEndian.PutUint32(withNaN[len(good)-len(sample(t).Run.Games)-floatBytes:], math.Float32bits(float32(math.NaN())))
	const tensor = `"w":{"dtype":"F16","shape":[1],"data_offsets":[0,2]}`
	return []badFile{
		{"empty", nil, errCutShort, "empty"},
		{"last byte missing", good[:len(good)-1], errCutShort, "of its"},
		{"extra byte", append(slices.Clone(good), 0), errDamaged, "accounts for only"},
		{"word list", []byte("apple\nbanana\n"), errNotSafetensors, ""},
		{"short text", []byte("apple\n"), errNotSafetensors, ""},
		{"JSON", []byte(`{"a":[1,{"b":2}]}`), errNotSafetensors, ""},
		{"zip", []byte("PK\x03\x04\x00\x00\x00\x00archive/data.pkl"), errNotSafetensors, ""},
		{"zeros", make([]byte, 100), errNotSafetensors, ""},
		{"no metadata", safetensors("{"+tensor+"}", []byte{0, 0}), errForeign, ""},
		{"PyTorch", safetensors(`{"__metadata__":{"format":"pt"},`+tensor+"}", []byte{0, 0}), errForeign, ""},
		{"foreign with a long header", safetensors("{"+tensor+"}"+strings.Repeat(" ", maxHeaderBytes), []byte{0, 0}), errForeign, ""},
		{"version 5", edited(t, `"format_version":"3"`, `"format_version":"5"`, "F32", "BF16", `"7"`, `"seven"`), errTooNew, "version 5"},
		{"version 0", edited(t, `"format_version":"3"`, `"format_version":"0"`), errDamaged, "format version"},
		{"enormous shape", edited(t, "[2,3]", "[1000000,1000000]"), errTooLarge, "[1000000 1000000]"},
		{"shape that wraps round", edited(t, "[2,3]", "[4294967296,4294967296]"), errTooLarge, "out.weight"},
		{"shape beyond int64", edited(t, "[2,3]", "[99999999999999999999999]"), errTooLarge, "out.weight"},
		{"enormous but empty", edited(t, "[2,3]", "[0,1000000000000]"), errTooLarge, "out.weight"},
		{"many dimensions", edited(t, "[2,3]", "[2,3,1,1,1,1,1,1,1]"), errTooLarge, "9 dimensions"},
		{"enormous in total", edited(t, `[3],"data_offsets":[44,47]`, `[268435456],"data_offsets":[44,268435500]`), errTooLarge, "its tensors claim"},
		{"large and absent", edited(t, `[3],"data_offsets":[44,47]`, `[200000000],"data_offsets":[44,200000044]`), errCutShort, "of its"},
		{"negative shape", edited(t, "[2,3]", "[-2,-3]"), errDamaged, "[-2 -3]"},
		{"overlap", edited(t, "[24,32]", "[16,24]"), errDamaged, "does not start"},
		{"transposed", edited(t, "[2,3]", "[3,2]"), errDamaged, "checksum"},
		{"other list", edited(t, "0123456789abcdef", "fedcba9876543210"), errDamaged, "checksum"},
		{"run tensors without a run", resealed(edited(t, `"true"`, `"false"`)), errDamaged, "does not belong"},
		{"negative step", resealed(edited(t, `"7"`, `"-7"`)), errDamaged, "negative"},
		{"no alphabet", resealed(edited(t, "abñя", "")), errDamaged, "no letters"},
		{"NaN", resealed(withNaN), errDamaged, "NaN"},
	}
}

func TestEachBadFileGetsItsOwnMessageInLittleMemory(t *testing.T) {
	for _, bad := range badFiles(t) {
		t.Run(bad.name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := Decode(bad.file)
			runtime.ReadMemStats(&after)
			assert.ErrorIs(t, err, bad.kind)
			assert.ErrorContains(t, err, bad.detail)
			assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(4*maxHeaderBytes))
		})
	}
}

func TestEveryPrefixIsCutShort(t *testing.T) {
	file := encode(t, sample(t))
	for size := range file {
		_, err := Decode(file[:size])
		require.ErrorIs(t, err, errCutShort, "first %d bytes", size)
	}
}

func TestEveryFlippedBitIsDamage(t *testing.T) {
	file := encode(t, sample(t))
	version := bytes.Index(file, []byte(`version":"3`)) + len(`version":"`)
	for at := range file {
		for bit := range 8 {
			file[at] ^= 1 << bit
			want := errDamaged
			if at == version && file[at] > '3' && file[at] <= '9' {
				want = errTooNew // a later version need not have the same checksum, so there is no telling
			}
			_, err := Decode(file)
			require.ErrorIs(t, err, want, "byte %d, bit %d", at, bit)
			file[at] ^= 1 << bit
		}
	}
}

// FuzzLoad checks that any file is either refused, or gives a checkpoint that survives being saved again.
func FuzzLoad(f *testing.F) {
	f.Add(encode(f, sample(f)))
	for _, bad := range badFiles(f) {
		if len(bad.file) < maxHeaderBytes {
			f.Add(bad.file)
		}
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		c, err := Decode(resealed(file)) // or the checksum would stop nearly every input
		if err != nil {
			assert.NotContains(t, err.Error(), "\x1b", "a file's text reaches the terminal unquoted")
			return
		}
		saved := encode(t, c)
		again, err := Decode(saved)
		require.NoError(t, err)
		assert.Len(t, encode(t, again), len(saved))
		assert.Len(t, again.Weights, len(c.Weights))
	})
}
