package revisions

import (
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// comparison is the output of `revisions A B -o json`. Programs read it: add fields, but change none.
type comparison struct {
	From int32 `json:"from"`
	To   int32 `json:"to"`
	// Verdict is "same", "different" or "unknown", as in `diff`.
	Verdict     string                `json:"verdict"`
	Differences []semantic.Difference `json:"differences"`
	// Respelt lists the resources that differ in spelling alone.
	Respelt []string `json:"respelt,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}

// compare compares two revisions' copies as they are now.
func compare(e evidence.Evidence, from, to int32) (comparison, error) {
	table := e.Table()
	kept := table.Collect(e.ConfigMaps.Items, e.Secrets.Items)
	for _, n := range []int32{from, to} {
		if _, ok := kept[n]; !ok {
			return comparison{}, fmt.Errorf("there is no revision %d; the kept ones are %v", n, kept.Numbers())
		}
	}
	doubt := false
	c := comparison{From: from, To: to, Differences: []semantic.Difference{}}
	for _, resource := range table {
		found := e.CompareCopies(resource, kept, from, to)
		c.Differences = append(c.Differences, found.Differences...)
		c.Notes, doubt = append(c.Notes, found.UntypedNote(resource.ID)...), doubt || found.Lacking != "" || len(found.Redacted) > 0
		switch {
		case found.Lacking != "":
			c.Notes = append(c.Notes, fmt.Sprintf("cannot compare %s: %s", resource.ID, found.Lacking))
		case len(found.Redacted) > 0:
			c.Notes = append(c.Notes, fmt.Sprintf("cannot compare %s: %s redacted", resource.ID, strings.Join(found.Redacted, " and ")))
		case found.Respelt && len(found.Differences) == 0:
			c.Respelt = append(c.Respelt, resource.String())
		}
	}
	switch {
	case len(c.Differences) > 0:
		c.Verdict = "different"
	case doubt:
		c.Verdict = "unknown"
	default:
		c.Verdict = "same"
	}
	return c, nil
}

func printComparison(p *terminal.Printer, c comparison) {
	p.Table(slices.Concat(
		terminal.Labelled("Revisions:", fmt.Sprintf("%d -> %d", c.From, c.To)),
		terminal.Labelled("Verdict:", c.Verdict),
		terminal.Labelled("Differences:", describe(c.Differences)...),
		terminal.Labelled("Only respelt:", c.Respelt...),
		terminal.Labelled("Notes:", c.Notes...),
	)...)
}
