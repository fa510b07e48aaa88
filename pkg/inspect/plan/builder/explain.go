package builder

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

var (
	errRemote = errors.New("it needs a remote base, file or chart, and only -k fetches")
	errNoHelm = errors.New("it has a Helm chart; pass --enable-helm to run helm")
)

var (
	// safeCause matches the parts of kustomize's and Helm's errors that name a cause, and quote no value.
	safeCause = regexp.MustCompile(strings.Join([]string{
		`unable to find one of [^/]*`, `external plugins disabled`, `cycle detected`, `is empty`, `Found multiple kustomization files`,
		`(lstat|open|stat) \S+: no such file or directory`, `security; file '\S+' is not in or below '\S+'`,
		`unknown field( "[A-Za-z]+")?`, `no (resource )?matches (for Id|strategic merge patch) \S+`, `already registered id: \S+`,
		`yaml: line \d+`, `in File: \S+`, `missing (kind|metadata\.name)`, `not a valid directory`, `failed to run '\S*git `,
		`(replace|remove|add|test) operation does not apply`, `doc is missing (key|path): \S+`, `invalid (leading )?UTF-8`,
		`(kind|apiVersion for \w+) should be [\w./ ]+`, `invalid Kustomization`, `status code \d+`, `connection refused`,
		`unable to parse SM or JSON patch`, `trouble configuring builtin \w+`, `must specify a target`,
		`failed to find unique target for patch \S+`,
		`helm failed`, `out of memory`, `cannot allocate memory`, `[\w.-]+/templates/[\w./-]+:\d+`, `found in Chart.yaml, but missing in charts/`, `no chart found`,
	}, "|"))
	// generatorCause is for a generator's files and literals, where a password may stand in the place of a path.
	generatorCause = regexp.MustCompile(`(env source files|literal sources|file sources)|no such file or directory|invalid literal source`)
	gitRefused     = regexp.MustCompile(`transport '\w+' not allowed|no 'git' program`)
)

// explain keeps little of a tool's message, which can quote a Secret.
func (s settings) explain(err error, tool string) error {
	message, pattern := err.Error(), safeCause
	for _, own := range []error{errRemote, errHelmFlag, ErrOutside} {
		if strings.Contains(message, own.Error()) {
			return own
		}
	}
	var causes []string
	switch {
	case !s.Fetch && gitRefused.MatchString(message):
		return errRemote
	case strings.Contains(message, "accumulated size increase of copy"):
		return parse.ErrObjectTooLarge
	case strings.Contains(message, "must specify --enable-helm"):
		return errNoHelm
	case strings.Contains(message, "loading KV pairs"):
		causes, pattern = []string{"a generator cannot read its entry " + mask.Masked}, generatorCause
	}
	for _, cause := range slices.Compact(pattern.FindAllString(message, 5)) {
		causes = append(causes, mask.Line(cause, 400))
	}
	return errors.New(strings.Join(append(causes, tool+" shows the whole message"), "; "))
}
