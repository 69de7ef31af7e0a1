package cli

import (
	"cmp"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/host"
)

// orderFlags say what kind of secret the computer picks.
type orderFlags struct {
	difficulty                   string
	length, minLength, maxLength int
}

var lengthFlags = []string{"length", "min-length", "max-length"}

func (f *orderFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.difficulty, "difficulty", "", "the `LEVEL` of the secret: easy, normal or hard")
	flags.IntVar(&f.length, "length", 0, "the secret has `N` letters")
	flags.IntVar(&f.minLength, "min-length", 0, "the secret has at least `N` letters")
	flags.IntVar(&f.maxLength, "max-length", 0, "the secret has at most `N` letters")
	completeWith(cmd, "difficulty", host.Difficulties())
	group(cmd, "Secrets", "difficulty", "length", "min-length", "max-length")
}

// order checks the flags. The seed is random unless --seed was given.
func (f *orderFlags) order(cmd *cobra.Command, a *app) (host.Order, error) {
	flags := cmd.Flags()
	for _, name := range lengthFlags {
		if letters, _ := flags.GetInt(name); flags.Changed(name) && letters < 1 {
			return host.Order{}, inputErrorf("--%s must be at least 1, not %d", name, letters)
		}
	}
	if f.length > 0 && f.minLength+f.maxLength > 0 {
		return host.Order{}, inputErrorf("give --length, or --min-length and --max-length, not both")
	}
	order := host.Order{
		Difficulty: host.Difficulty(f.difficulty), Seed: a.seed,
		MinLength: cmp.Or(f.length, f.minLength), MaxLength: cmp.Or(f.length, f.maxLength),
	}
	if !flags.Changed("seed") {
		order.Seed = rand.Uint64()
	}
	return order, inputError(order.Check())
}
