package revision

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

const (
	// RejectionsName is the ConfigMap that holds the changes which failed their trial. It exists only
	// while there is one.
	RejectionsName = "rejected-changes"
	rejectionsKey  = "rejections"
	// RejectedReason is the reason of the Degraded condition, and of the event, for a Rejection.
	RejectedReason = "RevisionRejected"
)

// Rejection is a change that failed its trial, and so never became a revision. It holds no secret. It
// is stored in clusters and printed as JSON: add fields, but change none.
type Rejection struct {
	// Error is the operand's, as one line.
	Error string `json:"error"`
	// Node is where the trial ran. It is empty for a fault that shows without running anything.
	Node string    `json:"node,omitempty"`
	Time time.Time `json:"time"`
	// Causes are the inputs that changed the Resources.
	Causes []Cause `json:"causes"`
	// Resources are blamed, and stay as they were while their Fingerprint does.
	Resources   []string `json:"resources"`
	Fingerprint string   `json:"fingerprint"`
}

// maxCausesShown is enough for an upgrade and a typo together.
const maxCausesShown = 4

// String returns the error, its cause and what to do, as one line.
func (r Rejection) String() string {
	var causes []string
	for _, cause := range r.Causes[:min(len(r.Causes), maxCausesShown)] {
		causes = append(causes, cause.String())
	}
	if len(causes) == 0 {
		causes = []string{"a change to " + strings.Join(r.Resources, " and ")}
	}
	if more := len(r.Causes) - maxCausesShown; more > 0 {
		causes = append(causes, fmt.Sprintf("and %d more", more))
	}
	return fmt.Sprintf("a change was rejected by its trial: %s. It comes from %s. Correct or undo that. "+
		"Until then every change to %s waits with it, and changes to other resources still roll",
		strings.TrimSuffix(r.Error, "."), strings.Join(causes, "; "), strings.Join(r.Resources, " or "))
}

// Blames reports whether the resource is one of those at fault.
func (r Rejection) Blames(id ID) bool { return slices.Contains(r.Resources, id.String()) }

// flagError matches pflag's errors. Its first group is a flag that is unknown, and its second one that has a bad value.
var flagError = regexp.MustCompile(`^(?:unknown flag: (--\S+)|invalid argument (?:.* for "(?:-\w, )?(--[^"]+)" flag)?)`)

// IsFlagError reports whether nothing but the command line can have caused an error.
func IsFlagError(line string) bool { return flagError.MatchString(line) }

// setsFlag takes "_" for "-", as Kubernetes' commands do.
func (c Cause) setsFlag(flag string) bool {
	name, _, _ := strings.Cut(c.To, "=")
	return flag != "" && strings.ReplaceAll(name, "_", "-") == strings.ReplaceAll(flag, "_", "-")
}

// Suspects returns the causes that can have led to the error: those of the flag that it names, or else all.
func (r Rejection) Suspects(causes []Cause) []Cause {
	if match := flagError.FindStringSubmatch(r.Error); match != nil {
		named := slices.DeleteFunc(slices.Clone(causes), func(c Cause) bool { return !c.setsFlag(match[1] + match[2]) })
		if len(named) > 0 {
			return named
		}
	}
	return causes
}

// StillAmong returns those of the causes that were blamed, and are as bad as they were. That takes the
// same value, except for an unknown flag, which no value can mend.
func (r Rejection) StillAmong(causes []Cause) []Cause {
	var unknownFlag string
	if match := flagError.FindStringSubmatch(r.Error); match != nil {
		unknownFlag = match[1]
	}
	return slices.DeleteFunc(slices.Clone(causes), func(c Cause) bool {
		return !slices.ContainsFunc(r.Causes, func(blamed Cause) bool {
			return c.Object == blamed.Object && c.Field == blamed.Field && (c.To == blamed.To || c.setsFlag(unknownFlag))
		})
	})
}

// Rejections blame no resource twice.
type Rejections []Rejection

// Blames reports whether any of them does.
func (rs Rejections) Blames(id ID) bool {
	return slices.ContainsFunc(rs, func(r Rejection) bool { return r.Blames(id) })
}

// Where returns those that pass the test.
func (rs Rejections) Where(test func(Rejection) bool) Rejections {
	return slices.DeleteFunc(slices.Clone(rs), func(r Rejection) bool { return !test(r) })
}

// Has goes by the Fingerprint.
func (rs Rejections) Has(rejection Rejection) bool {
	return slices.ContainsFunc(rs, func(r Rejection) bool { return r.Fingerprint == rejection.Fingerprint })
}

// Without returns those that are not among the others.
func (rs Rejections) Without(others Rejections) Rejections {
	return rs.Where(func(r Rejection) bool { return !others.Has(r) })
}

// Data returns the data of the ConfigMap.
func (rs Rejections) Data() map[string]string {
	return map[string]string{rejectionsKey: string(mustMarshal(rs))}
}

// RejectionsIn finds the ConfigMap among a namespace's, and reads it. A damaged one holds nothing, so
// its changes are tried again.
func RejectionsIn(configMaps []*corev1.ConfigMap) (rejections Rejections, stored *corev1.ConfigMap) {
	at := slices.IndexFunc(configMaps, func(cm *corev1.ConfigMap) bool { return cm.Name == RejectionsName })
	if at < 0 {
		return nil, nil
	}
	if json.Unmarshal([]byte(configMaps[at].Data[rejectionsKey]), &rejections) != nil {
		rejections = nil
	}
	return rejections, configMaps[at]
}

// Fingerprint returns a digest of what the named resources mean among the objects.
func (t Table) Fingerprint(resources []string, objects Objects) string {
	hash := sha256.New()
	for _, resource := range t {
		content, held := objects[resource.ID]
		if !held || !slices.Contains(resources, resource.String()) {
			continue
		}
		_, _ = fmt.Fprintf(hash, "%q", resource.String())
		for _, key := range slices.Sorted(maps.Keys(content.Data)) {
			if resource.Counts(key) {
				_, _ = fmt.Fprintf(hash, "%q%x", key, semantic.Fingerprint(resource.Rules[key], []byte(content.Data[key])))
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Matching returns the rejections whose resources still mean, among the objects, what was rejected.
func (t Table) Matching(rejections Rejections, objects Objects) Rejections {
	return rejections.Where(func(r Rejection) bool { return r.Fingerprint == t.Fingerprint(r.Resources, objects) })
}
