package engine

import (
	"slices"
	"sync"
)

// Remarks are what Clients have noticed of a program that is no one record's fault. Goroutines may share them, and nil keeps none.
type Remarks struct {
	mutex sync.Mutex
	said  []string
}

func (r *Remarks) add(remark string) {
	if r == nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !slices.Contains(r.said, remark) {
		r.said = append(r.said, remark)
	}
}

// All returns each once.
func (r *Remarks) All() []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.said)
}
