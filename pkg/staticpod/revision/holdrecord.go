package revision

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

const (
	// HoldsName is the ConfigMap that lists the held settings. It exists only while there is one.
	HoldsName = "rejected-changes"
	holdsKey  = "rejections"

	// MaxErrorBytes bounds the error of a hold or a failure.
	MaxErrorBytes = 600
	maxHoldCauses = 4
)

// Data returns the data of the ConfigMap.
func (hs Holds) Data() map[string]string { return map[string]string{holdsKey: string(mustMarshal(hs))} }

// HoldsObject finds the ConfigMap among a namespace's, or returns nil.
func HoldsObject(configMaps []*corev1.ConfigMap) *corev1.ConfigMap {
	if at := slices.IndexFunc(configMaps, func(cm *corev1.ConfigMap) bool { return cm.Name == HoldsName }); at >= 0 {
		return configMaps[at]
	}
	return nil
}

// readHolds finds none in a damaged ConfigMap, so its settings are tried again. The text is as it was
// stored: only a Decision's holds may be shown.
func readHolds(stored *corev1.ConfigMap) (holds Holds) {
	if stored == nil || json.Unmarshal([]byte(stored.Data[holdsKey]), &holds) != nil {
		return nil
	}
	return holds
}

// holding returns the stored hold that applies to a setting as it is wanted now.
func (hs Holds) holding(s Setting, now time.Time) (Hold, bool) {
	name := s.Name()
	for _, h := range hs {
		switch {
		case h.Setting == "" && slices.ContainsFunc(h.Causes, s.Explains):
			// Format 1 names a setting only among its causes, and has no digest of the value. A trial decides.
			h.Causes = slices.DeleteFunc(slices.Clone(h.Causes), func(c Cause) bool { return !s.Explains(c) })
			h.Attempts, h.RetryAt = 1, wholeSecond(now)
		case h.Setting != name || h.Fingerprint != s.Digest && (!h.AnyValue || s.Wanted == ""):
			continue
		case h.Fingerprint != s.Digest:
			h.Causes = nil
		}
		return h.of(s).safe(), true
	}
	return Hold{}, false
}

// safe bounds and masks what was stored, since anyone who may edit the ConfigMap can have written it.
func (h Hold) safe() Hold {
	if !slices.Contains([]FailureKind{NoVerdict, TakenBack, Crashed}, h.Reason) {
		h.Reason = Rejected
	}
	h.Error, h.Node, h.Nonce = storedLine(h.Error, MaxErrorBytes), storedLine(h.Node, 253), mask.Clip(mask.Escape(h.Nonce), 64)
	h.Causes = slices.Clone(h.Causes[:min(len(h.Causes), maxHoldCauses)])
	for i := range h.Causes {
		c := &h.Causes[i]
		for _, text := range []*string{&c.Object, &c.Field, &c.From, &c.To, &c.Note, &c.Manager} {
			*text = storedLine(*text, 300)
		}
	}
	if !h.InPlace() {
		h.RetryAt = cmp.Or(h.RetryAt, h.Time)
	}
	return h
}

// storedLine is mask.Line for text that is read at every sync, and so must not take long even if it is huge.
func storedLine(text string, limit int) string {
	if len(text) > 16*limit {
		return "(too long to show)"
	}
	return mask.Line(text, limit)
}

// Explained returns the hold with those of the causes that are about its setting.
func (h Hold) Explained(causes []Cause) Hold {
	h.Causes = slices.DeleteFunc(slices.Clone(causes), func(c Cause) bool { return !h.setting.Explains(c) })
	if len(h.Causes) == 0 {
		h.Causes = []Cause{{Object: h.setting.Object, Field: h.setting.Field, From: h.Running, To: h.Wanted}}
	}
	return h.safe()
}
