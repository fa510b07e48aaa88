package evidence

import (
	"slices"
	"strings"
)

// Collection is the objects of one kind that could be read.
type Collection[T any] struct {
	// Items are sorted by name.
	Items []*T
	// Whole says that an object which is not among the Items does not exist.
	Whole bool
	// Err is the API server's reason for an empty collection.
	Err error
}

type named[T any] interface {
	*T
	GetName() string
}

// Collect returns the whole Collection of these objects.
func Collect[T any, P named[T]](items []T) Collection[T] {
	c := Collection[T]{Whole: true}
	for i := range items {
		c.Items = append(c.Items, &items[i])
	}
	sortByName[T, P](c.Items)
	return c
}

func (c *Collection[T]) add(item *T) { c.Items = append(c.Items, item) }

func sortByName[T any, P named[T]](items []*T) {
	slices.SortStableFunc(items, func(a, b *T) int { return strings.Compare(P(a).GetName(), P(b).GetName()) })
}

func find[T any, P named[T]](c Collection[T], name string) (at int, found bool) {
	return slices.BinarySearchFunc(c.Items, name, func(item *T, name string) int { return strings.Compare(P(item).GetName(), name) })
}

// Named returns the object of that name, or nil.
func Named[T any, P named[T]](c Collection[T], name string) *T {
	if at, found := find[T, P](c, name); found {
		return c.Items[at]
	}
	return nil
}

// With returns a copy of the collection that has the object under that name, or lacks it if it is nil.
func With[T any, P named[T]](c Collection[T], name string, object *T) Collection[T] {
	at, found := find[T, P](c, name)
	c.Items = slices.Clone(c.Items)
	if found {
		c.Items = slices.Delete(c.Items, at, at+1)
	}
	if object != nil {
		c.Items = slices.Insert(c.Items, at, object)
	}
	return c
}
