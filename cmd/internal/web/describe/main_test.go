package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheGeneratedFilesAreFresh(t *testing.T) {
	t.Chdir("../../../..")
	for path, generate := range generated {
		got, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, string(generate()), strings.ReplaceAll(string(got), "\r", ""), "%s is stale: run make wire", path)
	}
}
