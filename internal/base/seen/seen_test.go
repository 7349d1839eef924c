package seen

import (
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	var set Set
	model := map[Key]bool{}
	for i := range 300_000 {
		key := KeyOf([]byte(strconv.Itoa(random.IntN(200_000))))
		if i%100_000 == 0 {
			key = Key{}
		}
		if isNew := set.Add(key); isNew == model[key] {
			t.Fatalf("key %d: new is %v", i, isNew)
		}
		model[key] = true
	}
}
