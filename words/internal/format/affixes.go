package format

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// affixes is what a Hunspell .aff file says about the dictionary beside it. See hunspell(5). The zero
// value says nothing.
type affixes struct {
	charset      string   // SET
	flagType     string   // FLAG: "long", "num", or else each is a character
	aliases      []string // AF: in the dictionary, number n stands for the flags aliases[n]
	nonWords     []string // the flags of a stem that is never a word by itself
	needAffix    string   // NEEDAFFIX: the flag of a stem that is a word only with an affix
	emptyAffixes []emptyAffix
}

// emptyAffix is an affix rule that changes no letter, so a stem that needs an affix is a word as it stands. The French
// dictionary lists most of its singular nouns that way.
type emptyAffix struct {
	flag       string
	flagsAdded string
	condition  *regexp.Regexp // on the stem
}

// affixesBeside reads the .aff file if r is a .dic file on disk that has one, and otherwise returns nil.
func affixesBeside(r io.Reader) (*affixes, error) {
	dictionary, onDisk := r.(*os.File)
	if !onDisk {
		return nil, nil
	}
	path := strings.TrimSuffix(dictionary.Name(), ".gz")
	extension, known := map[string]string{".dic": ".aff", ".DIC": ".AFF"}[filepath.Ext(path)]
	if !known {
		return nil, nil
	}
	data, err := os.ReadFile(strings.TrimSuffix(path, filepath.Ext(path)) + extension)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("the %s file beside it: %s", extension, err.Error())
	}
	return parseAffixes(data), nil
}

func parseAffixes(data []byte) *affixes {
	a := &affixes{}
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		fields := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) })
		if len(fields) < 2 {
			continue
		}
		switch option, value := fields[0], fields[1]; option {
		case "SET":
			a.charset = strings.NewReplacer("microsoft-", "", "TIS620-2533", "tis-620").Replace(value)
		case "FLAG":
			a.flagType = value
		case "AF": // the first AF line gives the number of aliases, and so fills index 0
			a.aliases = append(a.aliases, value)
		case "FORBIDDENWORD", "ONLYINCOMPOUND":
			a.nonWords = append(a.nonWords, value)
		case "NEEDAFFIX", "PSEUDOROOT":
			a.needAffix = value
		case "PFX", "SFX":
			a.addRule(fields)
		}
	}
	return a
}

// addRule keeps a rule such as "SFX flag strip add/flags condition" if it is an [emptyAffix].
func (a *affixes) addRule(fields []string) {
	if len(fields) < 5 {
		return
	}
	kind, flag, strip, condition := fields[0], fields[1], fields[2], a.decoded(fields[4])
	add, flagsAdded, _ := strings.Cut(fields[3], "/")
	if add != strip {
		return
	}
	// The only special syntax in a condition is ., […] and [^…].
	pattern := strings.NewReplacer(`\.`, ".", `\[`, "[", `\]`, "]", `\^`, "^", "-", `\-`).Replace(regexp.QuoteMeta(condition))
	if kind == "PFX" {
		pattern = "^" + pattern
	} else {
		pattern += "$"
	}
	if compiled, err := regexp.Compile(pattern); err == nil {
		a.emptyAffixes = append(a.emptyAffixes, emptyAffix{flag, flagsAdded, compiled})
	}
}

// isWord reports whether a stem with these flags is a word as it stands.
func (a *affixes) isWord(stem, flags string) bool {
	if !a.has(flags, a.needAffix) || a.has(flags, a.nonWords...) {
		return !a.has(flags, a.nonWords...)
	}
	return slices.ContainsFunc(a.emptyAffixes, func(rule emptyAffix) bool {
		unfinished := a.has(rule.flagsAdded, a.nonWords...) || a.has(rule.flagsAdded, a.needAffix)
		return a.has(flags, rule.flag) && !unfinished && rule.condition.MatchString(a.decoded(stem))
	})
}

// has reports whether a stem's flags hold any of the wanted ones.
func (a *affixes) has(flags string, wanted ...string) bool {
	if alias, err := strconv.Atoi(flags); err == nil && alias > 0 && alias < len(a.aliases) {
		flags = a.aliases[alias]
	}
	return slices.ContainsFunc(wanted, func(flag string) bool {
		switch a.flagType {
		case "num":
			return flag != "" && slices.Contains(strings.Split(flags, ","), flag)
		case "long":
			return slices.ContainsFunc(slices.Collect(slices.Chunk([]byte(flags), 2)), func(pair []byte) bool { return string(pair) == flag })
		}
		return flag != "" && strings.Contains(flags, flag) // a character may take several bytes
	})
}

// decoded converts a stem or a condition to UTF-8. A fault in the encoding is reported for the whole dictionary.
func (a *affixes) decoded(stem string) string {
	text, _ := decode([]byte(stem), a.charset)
	return text
}
