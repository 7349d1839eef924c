package arrange

import "errors"

const mostGroups = 1_000_000

var errTooManyGroups = errors.New("there are more groups than the limit of 1,000,000: group by fewer columns, or by bands from --let")

// groups keeps a T for each name.
type groups[T any] map[string]*T

func (g groups[T]) named(name []byte) (*T, error) {
	if found := g[string(name)]; found != nil {
		return found, nil
	}
	if len(g) == mostGroups {
		return nil, errTooManyGroups
	}
	added := new(T)
	g[string(name)] = added
	return added, nil
}
