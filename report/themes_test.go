package report

import "testing"

func TestAThemeIsPutIntoPlainWords(t *testing.T) {
	for theme, want := range map[string]string{
		"fork": "fork", "discoveredAttack": "discovered attack", "mateIn3": "mate in 3", "mateIn12": "mate in 12",
		"attackingF2F7": "attack on f2 or f7", "Greek gift": "Greek gift", "McDonnell": "McDonnell", "f7": "f7",
	} {
		if got := themeInWords(theme); got != want {
			t.Errorf("%s: got %q, want %q", theme, got, want)
		}
	}
}
