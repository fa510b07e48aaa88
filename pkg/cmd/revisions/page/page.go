// Package page writes reports as one HTML file. The file has no script and loads nothing: choosing a
// revision opens a popover, and CSS does the rest.
package page

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	styles string
)

// The page stays small enough to attach, whatever the number of revisions.
const (
	// listBytes is shared among the revisions, for their causes, differences and notes.
	listBytes = 500 << 10
	// maxRows is the most that a list of outages or incidents shows. The latest are kept.
	maxRows = 300
)

type document struct {
	Title    string
	Styles   template.CSS
	Clusters []cluster
	// Groups holds the number of each set of revisions that are highlighted together.
	Groups []int
}

type cluster struct {
	history.Cluster
	ID, Source string
	// Name and Version are never empty.
	Name, Version string
	Names         history.NodeNames
	// Report is nil if nothing could be read.
	Report    *history.Report
	Totals    history.Totals
	Incidents history.Incidents
	Chart     chart
	Revisions []*revision
	Outages   []outageRow
	// OutagesLeftOut counts those before Outages.
	OutagesLeftOut int
}

type outageRow struct {
	history.Outage
	// RevisionID is empty unless the page has its revision.
	RevisionID string
}

// Write writes the page.
func Write(out io.Writer, clusters []history.Cluster) error {
	// The indentation would be repeated for every revision.
	compact := regexp.MustCompile(`\n +`).ReplaceAllString(markup, "\n")
	page, err := template.New("page").Funcs(template.FuncMap{"when": history.When, "whenAfter": history.WhenAfter, "clip": mask.Clip}).Parse(compact)
	if err != nil {
		return err
	}
	var written strings.Builder
	if err := page.Execute(&written, newDocument(clusters)); err != nil {
		return err
	}
	// A right-to-left mark needs no escape in HTML, but would reorder what follows it.
	_, err = io.WriteString(out, terminal.EscapeLines(written.String()))
	return err
}

func newDocument(clusters []history.Cluster) document {
	d := document{Title: fmt.Sprintf("Revisions of %d clusters", len(clusters)), Styles: template.CSS(styles)}
	count := 0
	for _, c := range clusters {
		count += len(c.Timeline())
	}
	var groups groups
	for i, c := range clusters {
		view := cluster{Cluster: c, ID: fmt.Sprint("c", i+1), Source: cutPath(c[0].Source), Report: c.First(), Totals: history.Sum(c), Incidents: c.Incidents()}
		view.Name, view.Version, view.Names = view.Source, "unknown", c.NodeNames()
		if view.Report != nil {
			about := view.Report.Cluster
			view.Name, view.Version = cmp.Or(about.Name, about.ID, view.Name), cmp.Or(about.Version, view.Version)
		}
		view.Incidents.Installers = latest(view.Incidents.Installers)
		view.Incidents.Overlaps, view.Incidents.Restarts = latest(view.Incidents.Overlaps), latest(view.Incidents.Restarts)
		view.Revisions = newRevisions(view.ID, c, view.Names, listBytes/max(count, 1))
		groups.assign(c, view.Revisions)
		view.Chart = newChart(c, view.Names, view.Revisions)
		outages := c.Outages()
		view.OutagesLeftOut = max(len(outages)-maxRows, 0)
		for _, o := range outages[view.OutagesLeftOut:] {
			id := revisionID(view.ID, o.Operator, o.Revision)
			if !slices.ContainsFunc(view.Revisions, func(r *revision) bool { return r.ID == id }) {
				id = ""
			}
			view.Outages = append(view.Outages, outageRow{o, id})
		}
		d.Clusters = append(d.Clusters, view)
	}
	d.Groups = groups
	if only := d.Clusters[0]; len(clusters) == 1 {
		d.Title = "Revisions of " + only.Name
	}
	return d
}

func latest(lines []string) []string {
	earlier := len(lines) - maxRows
	if earlier <= 0 {
		return lines
	}
	return append([]string{fmt.Sprintf("%d more are left out; --since and --until choose others", earlier)}, lines[earlier:]...)
}

// cutPath keeps both ends of a long path. A must-gather's has an image's digest in the middle.
func cutPath(path string) string {
	const head, tail = 40, 16
	if runes := []rune(path); len(runes) > head+tail+1 {
		return string(runes[:head]) + "…" + string(runes[len(runes)-tail:])
	}
	return path
}
