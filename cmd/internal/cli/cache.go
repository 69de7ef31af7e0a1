package cli

import (
	"os"
	"path/filepath"
)

// cacheDir returns the folder for compiled tables, or "" for none.
func cacheDir() string {
	switch dir := os.Getenv("HANGMAN_CACHE_DIR"); dir {
	case "off":
		return ""
	case "":
		base, err := os.UserCacheDir()
		if err != nil {
			return ""
		}
		return filepath.Join(base, "hangman")
	default:
		return dir
	}
}
