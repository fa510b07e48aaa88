package cause

import (
	"slices"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// blameTheRest explains the differences that no input does: those of a revision that repairs something.
func (c *change) blameTheRest() {
	for _, d := range c.differences {
		id := revision.ParseID(d.Resource)
		resource, known := scheduler.Resources().Named(d.Resource)
		_, held := c.before[id]
		switch {
		case !known:
			// A node, or a status object.
			c.addOnce(revision.Cause{Object: d.Resource, Note: strings.TrimPrefix(d.Note, "it ")})
		case !held && !resource.Optional:
			c.addNote(field{object: c.copyOf(id)}, "was missing")
		case slices.Contains(c.explained, id), c.unstored && id != scheduler.Policy:
		case id == scheduler.Policy && d.Key == "":
			c.blamePolicy(held)
		case !held:
			c.addNote(field{object: c.copyOf(id)}, "was missing")
		default:
			c.blameCopy(id, d.Key)
		}
	}
}

// blamePolicy explains a policy that came or went as a whole.
func (c *change) blamePolicy(wasHeld bool) {
	if c.blameIfChanged(policyName) {
		return
	}
	note := "had no copy in the revision"
	if wasHeld {
		note = "was deleted"
	}
	c.addNote(field{object: scheduler.PolicyRef(c.policy)}, note)
}

func (c *change) blameCopy(id revision.ID, key string) {
	f := dataKey(c.copyOf(id), key)
	cause := revision.Cause{Object: f.object.Short(), Field: f.name, Note: "differed from what the inputs give"}
	if edited := c.editOf(id, key); !edited.IsZero() {
		cause.Note = "was edited"
		c.nameWriter(&cause, f, edited)
	} else if c.newRelease && id.Kind == revision.ConfigMap {
		return
	}
	c.addOnce(cause)
}

// editOf returns when a key of the previous revision's copy was written again, or the zero time.
func (c *change) editOf(id revision.ID, key string) time.Time {
	copied := c.metadata(c.copyOf(id))
	if written := lastWrite(copied, "data", key); written.After(copied.CreationTimestamp.Add(time.Second)) {
		return written
	}
	return time.Time{}
}

func (c *change) copyOf(id revision.ID) lookup.Ref {
	return lookup.Ref{Resource: string(id.Kind) + "s", Namespace: scheduler.Namespace, Name: id.CopyName(c.previous)}
}

func (c *change) addNote(f field, note string) {
	c.addOnce(revision.Cause{Object: f.object.Short(), Field: f.name, Note: note})
}
