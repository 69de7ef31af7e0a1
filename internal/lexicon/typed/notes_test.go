package typed

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWordAmong(t *testing.T) {
	for wrong, want := range map[string]string{"x, mouse": "mouse", "жук;x": "жук", "xz, q": "", "etaoin": "", "": ""} {
		assert.Equal(t, want, wordAmong(wrong), wrong)
	}
}
