package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
)

const (
	// maxComment leaves some room below GitHub's limit of 65,536 characters.
	maxComment = 60_000
	maxLine    = 1000
)

// comment returns Markdown for a pull request. Whatever comes from a file or a cluster is in a code span, where it
// can neither format, link nor mention anyone. Each line stands by itself, so the text can be cut after any.
func comment(entries []plan.Entry, err error, v view) string {
	var lines []string
	switch {
	case err != nil:
		lines = append([]string{"### kube-scheduler: no answer", ""}, bullets(strings.Split(err.Error(), "\n"))...)
	case len(entries) == 1:
		lines = append([]string{"### kube-scheduler: " + answer(entries[0])}, details(*entries[0].Plan, v)...)
	default:
		lines = fleetComment(entries, v)
	}
	var text strings.Builder
	for _, line := range lines {
		if text.Len()+len(line) > maxComment {
			return text.String() + "\nThe rest is left out; `-o json` has all of it.\n"
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}

// fleetComment lists every cluster first, so that a cut takes only details.
func fleetComment(entries []plan.Entry, v view) []string {
	lines := []string{fmt.Sprintf("### kube-scheduler on %d clusters", len(entries)), ""}
	for _, entry := range entries {
		lines = append(lines, fmt.Sprintf("- %s: **%s**", code(entry.Source), answer(entry)))
	}
	for _, entry := range entries {
		heading := []string{"", "#### " + code(entry.Source)}
		if entry.Plan == nil {
			lines = slices.Concat(lines, heading, []string{""}, bullets(strings.Split(entry.Error, "\n")))
		} else if entry.Action != plan.Nothing {
			lines = slices.Concat(lines, heading, details(*entry.Plan, v))
		}
	}
	if notes := quietNotes(entries); len(notes) > 0 {
		lines = slices.Concat(lines, []string{"", "#### Notes on the clusters with no revision", ""}, bullets(notes))
	}
	return lines
}

func details(p plan.Plan, v view) []string {
	nodes := p.Nodes
	p.Nodes = nil
	for _, node := range nodes {
		p.Nodes = append(p.Nodes, code(node))
	}
	lines := []string{"", verdict(p)}
	for _, s := range sections(p, v) {
		if len(s.lines) > 0 {
			lines = slices.Concat(lines, []string{"", "**" + s.label + "**", ""}, bullets(s.lines))
		}
	}
	return lines
}

// bullets nests an indented line below the one before, if there is one.
func bullets(lines []string) (list []string) {
	hasParent := false
	for _, line := range lines {
		text, isIndented := strings.CutPrefix(line, "  ")
		if isIndented && hasParent {
			list = append(list, "  - "+code(text))
		} else {
			list = append(list, "- "+code(text))
		}
		hasParent = hasParent || !isIndented
	}
	return list
}

// code returns a code span whose fence is longer than any run of backticks in the text.
func code(text string) string {
	text, fence := mask.Clip(mask.Escape(text), maxLine), "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if fence != "`" || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}
