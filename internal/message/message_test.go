package message

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMessageKeepsItsArgumentsAsText(t *testing.T) {
	m := Kind{"twice", "{word} is in line {line}, and {word} again"}.With("{line}", 7)
	assert.Equal(t, Args{"word": "{line}", "line": "7"}, m.Args)
	assert.EqualError(t, m, "{line} is in line 7, and {line} again")
}
