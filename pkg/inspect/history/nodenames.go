package history

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

// NodeNames gives each node the part of its name that differs from the others'.
type NodeNames map[string]string

// Short returns the whole name for a node that it does not know.
func (n NodeNames) Short(node string) string {
	if short, known := n[node]; known {
		return short
	}
	return node
}

// NodeNames covers the nodes of all the cluster's reports, also those that a filter has left out.
func (c Cluster) NodeNames() NodeNames {
	all := sets.New[string]()
	for _, entry := range c.Read() {
		all.Insert(entry.allNodes...).Insert(entry.NodesShown()...)
	}
	return shorten(sets.List(all))
}

// NodesShown returns the nodes that the report tells anything of, in the order of their names.
func (r Report) NodesShown() []string {
	names := sets.New[string]()
	for _, node := range r.Nodes {
		names.Insert(node.Name)
	}
	for _, o := range r.Outages {
		names.Insert(o.Node)
	}
	for _, f := range r.FailedInstallers {
		names.Insert(f.Node)
	}
	for _, restart := range r.Restarts {
		names.Insert(restart.Node)
	}
	return sets.List(names)
}

// namePart is a word with the separator before it.
var namePart = regexp.MustCompile(`[-.]?[^-.]+|[-.]`)

// shorten drops the words that all names start or end with. It keeps one more where only a letter or two would be left.
func shorten(names []string) NodeNames {
	short := NodeNames{}
	if len(names) == 1 {
		if _, err := netip.ParseAddr(names[0]); err != nil {
			short[names[0]], _, _ = strings.Cut(names[0], ".")
		}
		return short
	}
	var parts [][]string
	for _, name := range names {
		parts = append(parts, namePart.FindAllString(name, -1))
	}
	var head, tail int
	cut := func(p []string) string { return strings.TrimLeft(strings.Join(p[head:len(p)-tail], ""), "-.") }
	allShare := func(word func([]string) string) bool {
		return len(parts) > 0 && !slices.ContainsFunc(parts, func(p []string) bool { return len(p) <= head+tail+1 || word(p) != word(parts[0]) })
	}
	for allShare(func(p []string) string { return p[len(p)-1-tail] }) {
		tail++
	}
	for allShare(func(p []string) string { return p[head] }) {
		head++
	}
	if head > 0 && slices.ContainsFunc(parts, func(p []string) bool { return len(cut(p)) < 4 }) {
		head--
	}
	for i, name := range names {
		short[name] = cut(parts[i])
	}
	return short
}
