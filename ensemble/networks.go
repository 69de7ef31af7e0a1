package ensemble

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/hangman/hangman/checkpoints"
)

// ErrNoNetwork is wrapped in the error for a strategy that needs a network, when none was named and
// no shipped one fits the list's alphabet.
var ErrNoNetwork = errors.New("no network fits the list's alphabet")

// findCheckpoint returns the networks that the options bring, or else the shipped ones that suit the list best.
func (o Options) findCheckpoint() (*checkpoints.Checkpoint, error) {
	if o.bringsNetworks() {
		return o.ownCheckpoint()
	}
	c, err := checkpoints.Shipped(o.List.Hash())
	if c == nil && err == nil {
		c, err = checkpoints.Builtin()
	}
	if err == nil && !c.Alphabet.Equal(o.List.Alphabet()) {
		return nil, fmt.Errorf("%w (%s); `hangman train-lstm` would make one", ErrNoNetwork, o.List.Alphabet())
	}
	return c, err
}

func (o Options) ownCheckpoint() (*checkpoints.Checkpoint, error) {
	c, name := o.Networks, cmp.Or(o.Checkpoint, "the checkpoint")
	if c == nil {
		var err error
		if c, err = checkpoints.Load(o.Checkpoint); err != nil {
			return nil, err
		}
	}
	if !c.Alphabet.Equal(o.List.Alphabet()) {
		return nil, fmt.Errorf("%s is for another alphabet: it knows %q, and the list has %q; give --alphabet %[2]s to spell the list its way", name, c.Alphabet, o.List.Alphabet())
	}
	if progress := c.Unfinished(); progress != "" {
		o.Warn(fmt.Sprintf("%s is unfinished: its training %s; `hangman train-lstm --resume` carries on", name, progress))
	}
	return c, nil
}
