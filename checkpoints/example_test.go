package checkpoints_test

import (
	"fmt"
	"log"

	"github.com/hangman/hangman/checkpoints"
)

func ExampleLoad() {
	c, err := checkpoints.Load("testdata/version1.safetensors")
	if err != nil {
		log.Fatal(err)
	}
	for _, tensor := range c.Weights {
		fmt.Println(tensor.Name, tensor.Shape)
	}
	fmt.Println("step", c.Run.Step, "of", c.Run.Steps)
	// Output:
	// out.weight [2 3]
	// in.bias [2]
	// scale []
	// step 7 of 100
}
