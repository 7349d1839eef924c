package cli

import "github.com/puzzlemill/puzzlemill/solve"

// defineSourceFlags defines the flag of each source that has one and is no engine.
func defineSourceFlags(f flagRows, s *settings) {
	given := map[string][]string{}
	s.solving.SourceFlags = given
	for _, source := range solve.SourceFlags() {
		f.Func(source.Name, source.Help, func(value string) error {
			given[source.Name] = append(given[source.Name], value)
			return nil
		})
	}
}
