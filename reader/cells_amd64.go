//go:build !purego

package reader

//nolint:unused // the assembly reads it
var laneNumbers = func() (numbers [256]byte) {
	for i := range numbers {
		numbers[i] = byte(i)
	}
	return numbers
}()

// findDelimiters writes the places of the delimiters in a row of under 256 bytes, and returns how many there are.
//
//go:noescape
func findDelimiters(ends *cellEnds, row []byte, delimiter byte) int
