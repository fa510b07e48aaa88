package semantic

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Limits on the text of a Difference, in bytes.
const (
	maxShown = 200
	maxPath  = 300
	maxName  = 80
	// leadIn is the context kept before the first differing byte.
	leadIn = 40
	// longFlag is the length past which a comma-separated flag is abridged.
	longFlag = 60
)

// show describes one value within maxShown.
func show(n *node) string { return mask.Clip(spell(n), maxShown) }

// contrast describes two unequal values within maxShown, by the part that differs.
func contrast(from, to *node) (string, string) {
	before, after := spell(from), spell(to)
	if before == after && from.shown == "" && to.shown == "" {
		before, after = disambiguate(before, from, to), disambiguate(after, to, from)
	}
	if a, b, ok := abridgeFlag(before, after); ok {
		before, after = a, b
	}
	if max(len(before), len(after)) > maxShown {
		// Two that read alike and end masked differ there.
		if start := commonPrefix(before, after) - leadIn; start > 0 && (before != after || strings.HasSuffix(before, mask.Masked)) {
			start = mask.RuneStart(before, start)
			before, after = mask.Ellipsis+before[start:], mask.Ellipsis+after[start:]
		}
	}
	return mask.Clip(before, maxShown), mask.Clip(after, maxShown)
}

// disambiguate tells "true" from true, and a placeholder from its look-alike.
func disambiguate(spelt string, n, other *node) string {
	switch {
	case n.kind == text && other.kind != text:
		return strconv.Quote(spelt)
	case hasPlaceholder(n.value) && !hasPlaceholder(other.value):
		return spelt + " (replaced by the installer)"
	default:
		return spelt
	}
}

// spell writes a value out with its secrets masked. It gives a scalar in full,
// and stops adding to a list or an object once past maxShown.
func spell(n *node) string {
	switch {
	case n.shown != "":
		return restorePlaceholders(n.shown)
	case n.isScalar() && n.value == "":
		return `""`
	case n.isScalar():
		return presentable(n.value)
	}
	var parts []string
	length := 0
	add := func(label string, child *node) {
		if length <= maxShown {
			parts = append(parts, label+show(child))
			length += len(parts[len(parts)-1]) + len(", ")
		}
	}
	if n.kind == list {
		for _, item := range n.items {
			add("", item)
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for _, key := range slices.Sorted(maps.Keys(n.fields)) {
		add(presentable(key)+": ", n.fields[key])
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// presentable must run before the text is cut.
func presentable(value string) string { return mask.Secrets(restorePlaceholders(value)) }

// abridgeFlag reduces two settings of a long flag such as --feature-gates to
// the items that differ. It declines if those would read alike, as moved ones do.
func abridgeFlag(from, to string) (string, string, bool) {
	flag, fromValue, _ := strings.Cut(from, "=")
	toValue, sameFlag := strings.CutPrefix(to, flag+"=")
	if !sameFlag || !strings.HasPrefix(flag, "-") || max(len(from), len(to)) <= longFlag {
		return "", "", false
	}
	fromItems, toItems := strings.Split(fromValue, ","), strings.Split(toValue, ",")
	var removed, added []string
	for _, h := range align(fromItems, toItems) {
		removed = append(removed, fromItems[h.fromStart:h.fromEnd]...)
		added = append(added, toItems[h.toStart:h.toEnd]...)
	}
	if len(removed) == len(fromItems) || slices.Equal(removed, added) {
		return "", "", false
	}
	abridged := func(items []string) string {
		return flag + "=" + strings.Join(append([]string{mask.Ellipsis}, items...), ",")
	}
	return abridged(removed), abridged(added), true
}

func commonPrefix[T string | []byte](a, b T) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func size(bytes int) string {
	if bytes == 1 {
		return "1 byte"
	}
	return fmt.Sprintf("%d bytes", bytes)
}
