package solve_test

import (
	"fmt"

	"github.com/puzzlemill/puzzlemill/solve"
)

func ExampleAnswer() {
	route, _ := solve.Answer("a1 h8", solve.Options{}, "distance")
	fmt.Println(route["distance"])

	position, err := solve.Answer("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", solve.Options{Mate: 2})
	fmt.Println(position["status"], position["mate_in"], position["mate_keys"], err)
	// Output:
	// 6
	// normal 1 a1a8 <nil>
}
