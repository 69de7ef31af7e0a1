package ensemble

import (
	"cmp"
	"fmt"

	"github.com/hangman/hangman/checkpoints"
	"github.com/hangman/hangman/internal/message"
)

// ErrNoNetwork is wrapped in the error for a strategy that needs a network, when the options give no checkpoint and no
// shipped checkpoint fits the list's alphabet.
var ErrNoNetwork = message.Error("no_network", "no network fits the list's alphabet")

// findCheckpoint returns the networks that the options bring, or else the shipped ones that suit the list best.
func (o Options) findCheckpoint() (*checkpoints.Checkpoint, error) {
	if o.bringsNetworks() {
		return o.ownCheckpoint()
	}
	c, err := checkpoints.For(o.List.Hash(), o.List.Folder())
	if err == nil && !c.Alphabet.Equal(o.List.Alphabet()) {
		return nil, fmt.Errorf("%w (%s); `hangman train-lstm` would make one", ErrNoNetwork, o.List.Alphabet())
	}
	return c, err
}

func (o Options) ownCheckpoint() (c *checkpoints.Checkpoint, err error) {
	c, name := o.Networks, cmp.Or(o.Checkpoint, "the checkpoint")
	if c == nil {
		if c, err = checkpoints.Load(o.Checkpoint); err != nil {
			return nil, err
		}
	}
	if !c.Alphabet.Equal(o.List.Alphabet()) {
		return nil, message.Error("checkpoint_alphabet",
			`{file} is for another alphabet: it knows "{alphabet}", and the list has "{listed}"`, name, c.Alphabet, o.List.Alphabet())
	}
	if progress := c.Unfinished(); progress != "" {
		o.Warn(fmt.Sprintf("%s is unfinished: its training %s; `hangman train-lstm` can resume it", name, progress))
	}
	return c, nil
}
