package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// dataCredits are for what the binary holds besides code.
const dataCredits = `==== The table of openings

The names and ECO codes of openings are Lichess's, taken from the package opening of github.com/notnil/chess.
Lichess has dedicated them to the public domain under CC0 1.0: https://creativecommons.org/publicdomain/zero/1.0/
`

// licences returns those of Go and of each module that a build with this environment links, as they ask to go with a binary.
func licences(environment []string) (text []byte, err error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{else}}Go {{.Root}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", format, ".")
	list.Env, list.Stderr = environment, os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		files, err := os.ReadDir(folder)
		files = slices.DeleteFunc(files, func(file os.DirEntry) bool { return file.IsDir() || !licenceName.MatchString(file.Name()) })
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence in %s (%v)", name, folder, err)
		}
		for _, file := range files {
			licence, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "==== %s: %s\n\n%s\n", name, file.Name(), licence)
		}
	}
	return append(text, dataCredits...), nil
}
