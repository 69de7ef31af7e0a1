// Command generate writes the notices of everything that the programs link on the given targets.
// `make notices` runs it from the repository's root, and `make check-notices` with -check.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	out := flag.String("out", "cmd/internal/notices/notices.txt", "file to write")
	check := flag.Bool("check", false, "write nothing, but fail if the file is stale")
	flag.Parse()
	if err := run(flag.Args(), *out, *check); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

// run takes targets such as linux/amd64.
func run(targets []string, out string, check bool) error {
	packages, err := listPackages(targets)
	if err != nil {
		return err
	}
	notices, err := collect(packages)
	if err != nil {
		return err
	}
	if check {
		return checkFile(out, render(notices))
	}
	return os.WriteFile(out, []byte(render(notices)), 0o644)
}

func checkFile(path, want string) error {
	got, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if string(got) != want {
		return fmt.Errorf("%s is stale: run `make notices`", path)
	}
	return nil
}
