// Command halve copies a checkpoint with its weights rounded to 16 bits, for shipping: halve FROM TO.
package main

import (
	"log"
	"os"

	"github.com/hangman/hangman/checkpoints"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("name the checkpoint to read, and the one to write")
	}
	c, err := checkpoints.Load(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := c.SaveFloat16(os.Args[2]); err != nil {
		log.Fatal(err)
	}
}
