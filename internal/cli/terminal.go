package cli

import (
	"os"
	"runtime"
	"strings"

	"golang.org/x/term"
)

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// wantsColour follows --color, and otherwise the conventions of terminals.
func (in *invocation) wantsColour(terminal bool) bool {
	if !terminal || in.colour == "never" {
		return in.colour == "always"
	}
	hasColour := switchColourOn()
	return in.colour == "always" || hasColour && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func localeIsUnicode() bool {
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		if locale := strings.ToLower(os.Getenv(name)); locale != "" {
			return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
		}
	}
	return runtime.GOOS == "windows"
}
