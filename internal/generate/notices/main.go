// Command notices prints the licences and other notices of the code that the programs link on the given targets, such
// as linux/amd64. `make notices` and `make check-notices` run it.
package main

import (
	"fmt"
	"log"
	"os"
)

func main() {
	packages, err := listPackages(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
	notices, err := collect(packages)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(render(notices))
}
