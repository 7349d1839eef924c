package engine

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// Command checks a command and its UCI options, and returns the words that start it.
func Command(command string, options []string) ([]string, error) {
	for _, option := range options {
		if name, _, _ := strings.Cut(option, "="); strings.TrimSpace(name) == "" || strings.ContainsAny(option, "\r\n") {
			return nil, fmt.Errorf("--option takes NAME=VALUE, or a button's NAME, not %q", option)
		}
	}
	words, err := Split(command)
	if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("%s %w: %w", words[0], ErrNeverStarts, errors.Unwrap(err))
	}
	return words, nil
}

// Split cuts a command into words at spaces outside quotes. Nothing is expanded, and no shell sees it.
// On Windows, where programs lie under "Program Files", the whole path of a file is one word.
func Split(command string) (words []string, err error) {
	if runtime.GOOS == "windows" && isFile(command) {
		return []string{command}, nil
	}
	var word []byte
	var quote byte
	for i := 0; i < len(command); i++ {
		switch c := command[i]; {
		case c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"'):
			quote, word = c, append([]byte{}, word...)
		case quote == 0 && (c == ' ' || c == '\t' || c == '\n'):
			if word != nil {
				words, word = append(words, string(word)), nil
			}
		case c == '\\' && i+1 < len(command) && isEscaped(command[i+1], quote):
			i++
			word = append(word, command[i])
		default:
			word = append(word, c)
		}
	}
	if word != nil {
		words = append(words, string(word))
	}
	switch {
	case quote != 0:
		return nil, fmt.Errorf("the command %q has a quote that is not closed", command)
	case len(words) == 0:
		return nil, errors.New("the command is empty")
	}
	return words, nil
}

// isEscaped reports whether a backslash escapes the next byte, within a quote or with 0 outside any. On Windows it parts folders.
func isEscaped(next, quote byte) bool {
	isSpecialInQuotes := next == '"' || next == '\\'
	return runtime.GOOS != "windows" && (quote == 0 || quote == '"' && isSpecialInQuotes)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Quote joins words so that a shell, or Split, gives them back.
func Quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		const safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=,:+"
		quoted[i] = word
		if word == "" || strings.Trim(word, safe) != "" {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
