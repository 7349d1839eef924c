package cli

import "runtime/debug"

// stampedVersion is set by the linker in release builds.
var stampedVersion string

// version is the release's stamp, else what the Go tool recorded of the commit, else "devel".
func version() string {
	if stampedVersion != "" {
		return stampedVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
