package semantic

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// report locates the differences between two meanings. It has no say in whether
// there are any.
type report struct {
	subject     Subject
	itemised    bool
	differences []Difference
}

// explain returns at least one difference between two unequal meanings.
func (r *report) explain(from, to *node) []Difference {
	from.sealCredentialKeys()
	to.sealCredentialKeys()
	r.itemised = to.itemised && !r.subject.Secret
	r.walk("", from, to)
	if len(r.differences) == 0 {
		r.add("", Changed, "", "")
	}
	return r.differences
}

func (r *report) walk(path string, from, to *node) {
	if from == nil && r.showsByParts(to) {
		from = &node{kind: to.kind}
	}
	if to == nil && r.showsByParts(from) {
		to = &node{kind: from.kind}
	}
	switch {
	case from == nil:
		r.add(path, Added, "", r.show(to))
	case to == nil:
		r.add(path, Removed, r.show(from), "")
	case from.kind != to.kind || from.isScalar() || from.sealed || to.sealed:
		if !equal(from, to) {
			r.changed(path, from, to)
		}
	case from.kind != list:
		r.walkFields(path, from, to)
	case uniquelyNamed(from.items) && uniquelyNamed(to.items):
		r.walkNamed(path, from.items, to.items)
	case allText(from.items) && allText(to.items):
		r.walkTexts(path, from.items, to.items)
	default:
		r.walkIndexed(path, from.items, to.items)
	}
}

func (r *report) walkFields(path string, from, to *node) {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(from.fields)), maps.Keys(to.fields))
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		child := joinNonEmpty(".", path, key)
		switch {
		case from.opaque && !r.subject.Secret && mask.IsFieldName(key):
			child = mask.Clip(child, maxPath)
		case from.opaque:
			child = r.entryPath(path, "*", false)
		case from.kind == mapping:
			child = r.entryPath(path, key, false)
		}
		r.walk(child, from.fields[key], to.fields[key])
	}
}

func (r *report) walkNamed(path string, from, to []*node) {
	before, after := byName(from), byName(to)
	var oldOrder, newOrder []string
	for _, item := range from {
		r.walk(r.entryPath(path, item.name, item.public), item, after[item.name])
		if after[item.name] != nil {
			oldOrder = append(oldOrder, item.name)
		}
	}
	for _, item := range to {
		if before[item.name] == nil {
			r.walk(r.entryPath(path, item.name, item.public), nil, item)
		} else {
			newOrder = append(newOrder, item.name)
		}
	}
	if !slices.Equal(oldOrder, newOrder) {
		r.changed(path, textNode("order "+strings.Join(oldOrder, ", ")), textNode("order "+strings.Join(newOrder, ", ")))
	}
}

func (r *report) walkTexts(path string, from, to []*node) {
	for _, h := range align(values(from), values(to)) {
		removed, added := from[h.fromStart:h.fromEnd], to[h.toStart:h.toEnd]
		// Within a hunk, an argument pairs up with the one for the same flag.
		i, j := 0, 0
		for _, unpaired := range append(align(flags(removed), flags(added)), hunk{len(removed), len(removed), len(added), len(added)}) {
			r.walkPairs(path, removed[i:unpaired.fromStart], added[j:unpaired.toStart])
			i, j = unpaired.fromEnd, unpaired.toEnd
			r.walkPairs(path, removed[unpaired.fromStart:i], added[unpaired.toStart:j])
		}
	}
}

func (r *report) walkPairs(path string, from, to []*node) {
	for i := range max(len(from), len(to)) {
		r.walk(path, itemAt(from, i), itemAt(to, i))
	}
}

// walkIndexed sets the common end aside, so that one inserted item does not
// mark all that follow.
func (r *report) walkIndexed(path string, from, to []*node) {
	for len(from) != len(to) && len(from) > 0 && len(to) > 0 && equal(from[len(from)-1], to[len(to)-1]) {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	for i := range max(len(from), len(to)) {
		r.walk(fmt.Sprintf("%s[%d]", path, i), itemAt(from, i), itemAt(to, i))
	}
}

func (r *report) entryPath(path, name string, public bool) string {
	if r.subject.Secret && !public {
		name = "*"
	}
	return mask.Clip(path+"["+mask.Clip(presentable(name), maxName)+"]", maxPath)
}

func (r *report) show(n *node) string {
	if r.subject.Secret && !n.public {
		return mask.Masked
	}
	return show(n)
}

func (r *report) changed(path string, from, to *node) {
	before, after := r.show(from), r.show(to)
	if !r.subject.Secret {
		before, after = contrast(from, to)
	}
	r.add(path, Changed, before, after)
}

func (r *report) add(path string, change Change, from, to string) {
	r.differences = append(r.differences, Difference{
		Resource: r.subject.Resource, Key: r.subject.Key,
		Path: mask.Clip(mask.EscapeUnicode(path), maxPath), Change: change, From: escaped(from), To: escaped(to),
	})
}

// showsByParts reports whether a value that only one side has gets a difference for each of its entries or fields.
func (r *report) showsByParts(n *node) bool {
	return !n.sealed && (len(n.items) > 0 || r.itemised && len(n.fields) > 0 && len(spell(n)) > maxShown)
}

func byName(items []*node) map[string]*node {
	named := make(map[string]*node, len(items))
	for _, item := range items {
		named[item.name] = item
	}
	return named
}

func uniquelyNamed(items []*node) bool {
	named := byName(items)
	return len(named) == len(items) && named[""] == nil
}

func allText(items []*node) bool {
	return !slices.ContainsFunc(items, func(n *node) bool { return n.kind != text })
}

func values(items []*node) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.value
	}
	return texts
}

// flags returns each argument without its value.
func flags(items []*node) []string {
	names := values(items)
	for i, argument := range names {
		names[i], _, _ = strings.Cut(argument, "=")
	}
	return names
}

func itemAt(items []*node, i int) *node {
	if i < len(items) {
		return items[i]
	}
	return nil
}

// escaped keeps a value within its limit, which escaping could take it past.
func escaped(value string) string { return mask.Clip(mask.EscapeUnicode(value), maxShown) }
