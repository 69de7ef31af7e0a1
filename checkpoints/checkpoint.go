package checkpoints

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/plumbing/atomicfile"
)

// Checkpoint is a set of trained weights and what they were trained on.
type Checkpoint struct {
	Alphabet game.Alphabet
	ListHash string   // words.List.Hash of the whole training list, before any split
	Weights  []Tensor // order is kept; names are unique and do not start with "run."
	Run      *Run     // nil if training cannot be resumed
}

// Tensor is a named array of finite numbers.
type Tensor struct {
	Name  string
	Shape []int
	Data  []float32 // row-major
}

// Run is what resuming an unfinished training run needs, beside the weights. The tags name its keys in a
// file's metadata, where safetensors allows only strings.
type Run struct {
	Seed      uint64        `json:"seed,string,omitempty"`
	Step      int           `json:"step,string,omitempty"`        // steps done
	Steps     int           `json:"steps,string,omitempty"`       // steps planned
	Duration  time.Duration `json:"duration_ns,string,omitempty"` // time planned
	Elapsed   time.Duration `json:"elapsed_ns,string,omitempty"`  // time spent
	Optimiser []Tensor      `json:"-"`                            // order is kept; names are unique, but may repeat those of the weights
	Games     []byte        `json:"-"`                            // the simulated games in progress, in the trainer's own encoding
	Rate      float64       `json:"rate,string,omitempty"`        // the peak learning rate; 0 for the trainer's default
	Only      string        `json:"only,omitempty"`               // the one network that the run trains; empty for all
}

// Load reads the checkpoint at path. An error names the file and what is wrong with it.
func Load(path string) (*Checkpoint, error) {
	c, err := load(path)
	if err != nil {
		if e, ok := errors.AsType[*fs.PathError](err); ok {
			err = e.Err
		}
		return nil, fmt.Errorf("checkpoint %s: %w", path, err)
	}
	return c, nil
}

// Decode reads a checkpoint from the bytes of its file, such as ones that a program embeds or has
// downloaded. It checks them as [Load] does, and keeps no reference to them.
func Decode(data []byte) (*Checkpoint, error) {
	return read(bytes.NewReader(data), int64(len(data)), anyList)
}

// Unfinished says how far the checkpoint's training got, such as "stopped at step 120 of 2000 (6%)".
// It is empty if the run reached its planned end.
func (c *Checkpoint) Unfinished() string {
	switch run := c.Run; {
	case run == nil:
	case run.Step < run.Steps:
		return fmt.Sprintf("stopped at step %d of %d (%d%%)", run.Step, run.Steps, int(100*float64(run.Step)/float64(run.Steps)))
	case run.Steps == 0 && run.Elapsed < run.Duration:
		percent := int(100 * float64(run.Elapsed) / float64(run.Duration))
		return fmt.Sprintf("stopped at step %d, after %v of %v (%d%%)", run.Step, run.Elapsed.Round(time.Second), run.Duration, percent)
	}
	return ""
}

func load(path string) (*Checkpoint, error) {
	// Stat comes first because opening a named pipe would wait for a writer.
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return readFile(file, anyList)
}

// Save writes the checkpoint to path, replacing any file there. If it fails, say on a full disk or
// because a value is NaN or infinite, that file stays as it was.
func (c *Checkpoint) Save(path string) error { return atomicfile.Write(path, c.write) }

// SaveFloat16 is like [Checkpoint.Save], but rounds the weights to 16 bits, as the shipped checkpoints have them.
func (c *Checkpoint) SaveFloat16(path string) error {
	return atomicfile.Write(path, func(w io.Writer) error { return c.writeVersion(w, float16Version) })
}
