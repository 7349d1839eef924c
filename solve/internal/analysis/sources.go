package analysis

// A Source is what one goroutine holds of something outside the record that answers, such as an engine's process.
type Source interface {
	// Err says why it cannot be used at all, after which no row is to be trusted.
	Err() error
	Close()
}

// Sources are those of one goroutine, whose Analyses share them. Only who has opened them closes them.
type Sources []Source

// Err returns the first that one of them has.
func (sources Sources) Err() error {
	for _, s := range sources {
		if err := s.Err(); err != nil {
			return err
		}
	}
	return nil
}

// Close closes them all.
func (sources Sources) Close() {
	for _, s := range sources {
		s.Close()
	}
}

// SourceOf returns the source of a type, or the zero value if the run has none.
func SourceOf[T Source](a *Analysis) (none T) {
	for _, s := range a.Sources {
		if found, ok := s.(T); ok {
			return found
		}
	}
	return none
}
