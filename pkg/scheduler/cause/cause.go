// Package cause says which changes to the inputs led to a revision, and who made them.
//
// It reads each input's value back from the previous revision's copies and from the next one's. So
// it blames only an input that changed what is rendered, however long ago that was, and whatever an
// offline tool did to the record meanwhile. The record tells an edited copy from an edited input.
package cause

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/custom"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// maxEntries bounds the causes and the settings of a record. Only an object with many keys comes near it.
const maxEntries = 40

// Of returns the causes of a decision to revise, and the settings for its record. What the source
// cannot give is left out: a revision never waits for its explanation.
func Of(ctx context.Context, source lookup.Source, state revision.State, d revision.Decision) ([]revision.Cause, revision.Settings) {
	previous := state.Revisions[d.Previous]
	c := change{ctx: ctx, source: source, resources: state.Resources, previous: d.Previous, before: previous.Copies, differences: d.Differences}
	c.incidental, c.hasSpares = d.Incidental, len(state.Snapshot.Spare) > 0
	if previous.Status != nil {
		c.recorded, c.since = previous.Record().Settings, previous.Status.CreationTimestamp.Time
	}
	causes, settings := c.explain(d.Objects, state.Now)
	if d.Draft.Baseline == d.Latest {
		return causes, settings
	}
	// Nobody undid a held setting that the latest revision has. It goes because it failed.
	for i, cause := range causes {
		if held := d.Held.Where(func(h revision.Hold) bool { return h.Subject().Explains(cause) }); len(held) > 0 {
			causes[i] = revision.Cause{Object: cause.Object, Field: held[0].Subject().Field, Note: "is held back, because it failed its trial"}
			if held[0].InPlace() {
				causes[i].Note = fmt.Sprintf("is held back, because revision %d failed", held[0].Revision)
			}
		}
	}
	return slices.Compact(causes), settings
}

// Between returns the causes of the differences between two renderings, of which neither is stored.
// from and to are the inputs of each. No writer is named.
func Between(ctx context.Context, from, to lookup.Source, resources revision.Table, before, after revision.Objects, now time.Time) []revision.Cause {
	c := change{ctx: ctx, source: to, resources: resources, before: before, differences: resources.Changes(before, after), unstored: true}
	c.recorded = readSwitches(ctx, from)
	causes, _ := c.explain(after, now)
	return causes
}

// change is the step from one revision to the next.
type change struct {
	ctx         context.Context
	source      lookup.Source
	resources   revision.Table
	differences []semantic.Difference
	// incidental did not force the revision, so its causes come last.
	incidental revision.ID
	// hasSpares says that the ingress's certificates only go along, since they are no longer needed.
	hasSpares bool

	previous int32
	before   revision.Objects
	// unstored says that before is a rendering, which nobody can have edited.
	unstored bool
	// recorded is what the previous revision was made from, and since is when. Either may be unknown.
	recorded revision.Settings
	since    time.Time

	switches   revision.Settings
	metadataOf map[lookup.Ref]metav1.ObjectMeta
	// policy names the ConfigMap that the policy comes from.
	policy     string
	newRelease bool
	causes     []revision.Cause
	// explained holds the resources whose differences have a cause.
	explained []revision.ID
}

func (c *change) explain(after revision.Objects, now time.Time) ([]revision.Cause, revision.Settings) {
	c.switches, c.causes, c.metadataOf = readSwitches(c.ctx, c.source), []revision.Cause{}, map[lookup.Ref]metav1.ObjectMeta{}
	c.policy = cmp.Or(c.switches[policyName.askedKey()], c.recorded[policyName.askedKey()], scheduler.Policy.Name)
	next := settingsOf(after, c.policy, now)
	if c.previous > 0 || c.unstored {
		if config, has := c.before[scheduler.Config]; has {
			c.before = maps.Clone(c.before)
			c.before[scheduler.Config] = scheduler.AlignConfig(config, after[scheduler.Config])
		}
		pairs := pairUp(settingsOf(c.before, c.policy, now), next)
		var incidental []revision.Cause
		for _, pair := range pairs {
			known := len(c.causes)
			if c.blame(pair); pair.is.feeds == c.incidental || c.isSpare(pair) {
				incidental = append(incidental, c.causes[known:]...)
			}
		}
		if onlyExpiry(pairs) {
			c.explained = append(c.explained, scheduler.CABundle)
		}
		c.blameTheRest()
		if len(incidental) > 0 {
			c.causes = revision.Last(c.causes, func(cause revision.Cause) bool { return slices.Contains(incidental, cause) })
		}
	}
	settings := revision.Settings{}
	for _, s := range next[:min(len(next), maxEntries)] {
		settings[s.field.key()] = s.recorded()
	}
	maps.Copy(settings, c.switches)
	return c.causes[:min(len(c.causes), maxEntries)], settings
}

// blame adds the cause of a setting's change, if it changed.
func (c *change) blame(p pair) {
	is := p.is
	if len(c.causes) >= maxEntries || !c.differs(is.feeds, is.key) {
		return
	}
	recorded, isRecorded := c.recorded[is.field.key()]
	inputChanged := isRecorded && recorded != is.recorded()
	switch {
	case p.was == nil:
		// The copy is gone or cannot be read, so only the record can tell.
		if inputChanged {
			// An earlier release masked less.
			c.add(is.field, mask.Secrets(recorded), is.show(is.items))
		}
		return
	case slices.Equal(p.was.items, is.items), !inputChanged && c.notTheInput(p):
		return
	}

	c.explained = append(c.explained, is.feeds)
	if is.feeds == scheduler.ServingCert && (len(p.was.items) == 0 || len(is.items) == 0) {
		// The pod's flags name the certificate.
		c.explained = append(c.explained, scheduler.Pod)
	}
	if c.blameSwitch(is) || c.blameNeedForIngress(p) || c.blameCustomFields(p) {
		return
	}
	from, to := without(p.was.items, is.items), without(is.items, p.was.items)
	if len(from)+len(to) == 0 {
		from, to = p.was.items, is.items
	}
	if is.name == tlsProfileField.name {
		// Its first owner keeps the map itself, even after someone else has emptied it.
		changed := "type"
		if p.was.items[0] == is.items[0] {
			changed = "custom"
		}
		is.path = append(slices.Clone(is.path), changed)
	}
	c.add(is.field, p.was.show(from), is.show(to))
}

// blameCustomFields reports whether the setting is the administrator's configuration, and adds a cause for each field of that.
func (c *change) blameCustomFields(p pair) bool {
	if p.is.object != customConfig.object {
		return false
	}
	part := func(s setting) custom.Part { return custom.Part{JSON: strings.Join(s.items, "")} }
	for _, d := range scheduler.CustomDifferences(part(*p.was), part(p.is)) {
		c.add(field{customConfig.object, cmp.Or(d.Path, customConfig.name), customConfig.path}, d.From, d.To)
	}
	return true
}

// notTheInput reports that the two revisions differ in a setting for another reason: the copy was
// edited, or a new release renders the same input in another way.
func (c *change) notTheInput(p pair) bool {
	if c.unstored {
		return false
	}
	recorded, isRecorded := c.recorded[p.is.field.key()]
	edited := c.editOf(p.is.feeds, p.is.key)
	renderedAnew := c.newRelease && slices.Contains([]revision.ID{scheduler.Pod, scheduler.Config, scheduler.CABundle}, p.is.feeds)
	copyDiffersFromRecord := isRecorded && recorded != p.was.recorded()
	suspect := !edited.IsZero() || copyDiffersFromRecord || renderedAnew
	// After a relocation the record is stale, and the input may since have gone back to the recorded value.
	return suspect && len(writersSince(c.metadata(p.is.object), cmp.Or(edited, c.since), p.is.path...)) == 0
}

func (c *change) differs(id revision.ID, key string) bool {
	resource, _ := c.resources.Named(id.String())
	return resource.Counts(key) && slices.ContainsFunc(c.differences, func(d semantic.Difference) bool {
		return d.Resource == id.String() && (d.Key == "" || d.Key == key)
	})
}

func (c *change) add(f field, from, to string) {
	if f.object == scheduler.DeploymentRef {
		// A release's number says it all, and a new image implies a new binary.
		if c.newRelease && (c.causes[0].Field == releaseVersion.name || f.name == operatorVersion.name) {
			return
		}
		c.newRelease = true
	}
	cause := revision.Cause{Object: f.object.Short(), Field: f.name, From: from, To: to}
	c.nameWriter(&cause, f, c.since)
	c.addOnce(cause)
}

func (c *change) addOnce(cause revision.Cause) {
	if !slices.Contains(c.causes, cause) {
		c.causes = append(c.causes, cause)
	}
}

// nameWriter needs exactly one owner of the field who wrote since then. An owner who did not is from
// before an offline edit, and of two nothing says who came first.
func (c *change) nameWriter(cause *revision.Cause, f field, since time.Time) {
	if since.IsZero() {
		return
	}
	if f.object == scheduler.InfrastructureRef || f.object.Group == "" {
		// A relocation rewrites these objects, and leaves their managedFields as they were. It also deletes the
		// operator's Lease. So only a write since that was created can have come after the last relocation.
		leased := c.metadata(scheduler.OperatorLeaseRef).CreationTimestamp
		if leased.IsZero() {
			return
		} else if leased.After(since) {
			since = leased.Time
		}
	}
	if writers := writersSince(c.metadata(f.object), since, f.path...); len(writers) == 1 {
		cause.Manager, cause.Time = mask.Line(writers[0].Manager, maxShown/2), writers[0].Time.UTC()
	}
}

// metadata is empty for an object that cannot be read.
func (c *change) metadata(ref lookup.Ref) metav1.ObjectMeta {
	if _, known := c.metadataOf[ref]; !known {
		object, _ := lookup.Get[metav1.PartialObjectMetadata](c.ctx, c.source, ref)
		c.metadataOf[ref] = ptr.Deref(object, metav1.PartialObjectMetadata{}).ObjectMeta
	}
	return c.metadataOf[ref]
}
