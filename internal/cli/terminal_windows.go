package cli

import "golang.org/x/sys/windows"

// switchColourOn asks the console to obey escape sequences, and reports whether it does. An old one would print them.
func switchColourOn() bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Stdout, &mode) == nil &&
		windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
