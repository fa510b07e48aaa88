package revision

import (
	"crypto/x509"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Snapshot is what the next revision should hold, taken from the inputs at one moment. A resource
// is in at most one of Objects, Failed and Waiting; an optional one that is in none is left out of the revision.
type Snapshot struct {
	Objects Objects
	// Failed says why a resource could not be rendered. Its newest copy is carried over, so that
	// changes to the others still roll.
	Failed map[ID]error
	// Partial says why a part of a resource that is among the Objects is as in its newest copy.
	Partial map[ID]error
	// Waiting says why a resource is not ready yet. Its newest copy stands in, and without one no revision is made.
	Waiting map[ID]error
	// Spare lists the CAs that the newest copy of a bundle holds as a precaution, which is no longer needed.
	// Dropping those waits for the next real change.
	Spare []*x509.Certificate
	// NoTrial says that the administrator has switched the trial off. Nothing is held then.
	NoTrial bool
	// Settings may be nil. Nothing is then held, and a revision that fails is tried again as library-go does.
	Settings SettingTable
}

// Awaited returns an error for each resource that is not ready yet, or nil.
func (s Snapshot) Awaited() error {
	var errs []error
	for _, id := range slices.SortedFunc(maps.Keys(s.Waiting), func(a, b ID) int { return strings.Compare(a.String(), b.String()) }) {
		errs = append(errs, fmt.Errorf("waiting for %s, while its last copy stands in: %w", id, s.Waiting[id]))
	}
	return errors.Join(errs...)
}

// Complete fills the gaps of a snapshot from the newest copies, and returns the content of the next
// revision with the resources that were carried over. If no revision that could run can be put
// together, the error names each resource at fault.
func (t Table) Complete(snapshot Snapshot, newest Objects) (Objects, []ID, error) {
	objects := Objects{}
	maps.Copy(objects, snapshot.Objects)
	var carried []ID
	carry := func(id ID) bool {
		content, ok := newest[id]
		if ok {
			objects[id], carried = content, append(carried, id)
		}
		return ok
	}

	var problems []error
	for _, resource := range t {
		id := resource.ID
		_, present := objects[id]
		switch failure := snapshot.Failed[id]; {
		case snapshot.Waiting[id] != nil:
			if !carry(id) {
				problems = append(problems, fmt.Errorf("waiting for %s: %w", id, snapshot.Waiting[id]))
			}
		case failure != nil:
			if !carry(id) && !resource.Optional {
				problems = append(problems, fmt.Errorf("required %s cannot be rendered, and no earlier revision holds it: %w", id, failure))
			}
		case !present && !resource.Optional:
			problems = append(problems, fmt.Errorf("required %s does not exist", id))
		}
	}
	for _, resource := range t {
		content, ok := objects[resource.ID]
		if !ok || resource.Needs == nil {
			continue
		}
		for _, needed := range resource.Needs(content) {
			if _, ok := objects[needed]; !ok && !carry(needed) {
				problems = append(problems, fmt.Errorf("%s needs %s, which is missing or unusable, and no earlier revision holds it", resource.ID, needed))
			}
		}
	}
	if len(problems) > 0 {
		return nil, nil, errors.Join(problems...)
	}
	return objects, carried, nil
}
