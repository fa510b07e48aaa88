package revisions

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
)

// withoutFolders takes the folders of the reader's machine out of each path, since a page is passed on.
// What is left of a path starts at a dump's own folder or archive.
func withoutFolders(clusters []history.Cluster, locations []string) []history.Cluster {
	var folders []string
	for _, location := range locations {
		folders = append(folders, filepath.Dir(filepath.Clean(location)))
		if info, err := os.Stat(location); err == nil && info.IsDir() {
			folders = append(folders, filepath.Clean(location))
		}
	}
	if len(folders) == 0 {
		return clusters
	}
	slices.SortFunc(folders, func(a, b string) int { return len(b) - len(a) })
	for i, folder := range folders {
		folders[i] = regexp.QuoteMeta(strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator))
	}
	prefix := regexp.MustCompile(`(^|\s)(?:` + strings.Join(folders, "|") + `)`)
	cut := func(text *string) { *text = prefix.ReplaceAllString(*text, "$1") }
	for _, c := range clusters {
		for i := range c {
			cut(&c[i].Source)
			cut(&c[i].Error)
			if report := c[i].Report; report != nil {
				for _, lines := range [][]string{report.Missing, report.Gaps, report.Notes, report.Pending} {
					for j := range lines {
						cut(&lines[j])
					}
				}
			}
		}
	}
	return clusters
}
