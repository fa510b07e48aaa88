package revision

import (
	"strconv"
	"strings"
)

// The format of a revision's status object, which library-go's controllers and the stock operator
// read and write too.
const (
	// ReadyAnnotation is "true" once all of the revision's copies are written.
	ReadyAnnotation = "operator.openshift.io/revision-ready"
	// InstanceLabel names the controller that wrote the object.
	InstanceLabel = "operator.openshift.io/controller-instance-name"
	// NumberKey holds the revision's number.
	NumberKey = "revision"
	// ReasonKey holds the reason as one line of text.
	ReasonKey = "reason"
	// RecordKey holds a Record as JSON. library-go does not write it.
	RecordKey = "differences"

	statusPrefix = "revision-status"
)

// CopyName returns the name of revision n's copy of the resource.
func (id ID) CopyName(n int32) string { return id.Name + "-" + strconv.Itoa(int(n)) }

// Folder returns where a node keeps the resource's keys, below the folder of a revision.
func (id ID) Folder() string { return string(id.Kind) + "s/" + id.Name }

// Path returns the file of one key, below the folder of a revision.
func (id ID) Path(key string) string { return id.Folder() + "/" + key }

// StatusName returns the name of revision n's status ConfigMap.
func StatusName(n int32) string { return ID{Name: statusPrefix}.CopyName(n) }

// SplitName takes "config-7" apart. Only a suffix that CopyName could have written counts, so "a-07" has none.
func SplitName(name string) (source string, n int32, ok bool) {
	dash := strings.LastIndexByte(name, '-')
	if dash < 0 {
		return "", 0, false
	}
	suffix := name[dash+1:]
	number, err := strconv.ParseInt(suffix, 10, 32)
	if err != nil || number < 1 || strconv.FormatInt(number, 10) != suffix {
		return "", 0, false
	}
	return name[:dash], int32(number), true
}
