package revision

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
)

// Setting is one thing that someone can change, and whose value differs between two sets of objects.
type Setting struct {
	// Object and Field name it as a Cause does. Field is empty if every field of the Object belongs to it.
	// Item tells apart the settings that share a field.
	Object, Field, Item string
	// Digest stands for the name and the wanted value, unmasked.
	Digest string
	// Wanted and Running are the two values, masked and cut short. One that is not set is empty.
	Wanted, Running string
	// Resources are those that it goes into.
	Resources []ID
	// Flag, if set, is the flag that the setting adds, without its dashes.
	Flag string
}

// Name is unique among an operand's settings, and holds no secret.
func (s Setting) Name() string {
	return strings.Join(strings.Fields(s.Object+" "+s.Field+" "+s.Item), " ")
}

// Explains reports whether a cause is about the setting's field.
func (s Setting) Explains(c Cause) bool {
	return c.Object == s.Object && (s.Field == "" || c.Field == s.Field)
}

// Digest returns a digest by which to know some values again without storing them.
func Digest(values ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", values)))
}

// SettingTable reads an operand's settings back from its objects. What is no setting is never held.
type SettingTable interface {
	// Changed returns the settings that differ, in the order in which to try them.
	Changed(running, wanted Objects) []Setting
	// PutBack returns the wanted objects with the running values of some settings that Changed gave.
	PutBack(running, wanted Objects, held []Setting) Objects
	// Nonce returns the value that an administrator changes to force a revision.
	Nonce(Objects) string
}

// Draft is what the inputs ask for, beside the revision that they are measured against.
type Draft struct {
	// Baseline is the revision that gives a held setting its value, and Running is its content.
	Baseline        int32
	Running, Wanted Objects
	// settings is nil for an operand that has none.
	settings SettingTable
}

// Changed returns the settings in which the inputs differ from the baseline.
func (d Draft) Changed() []Setting { return d.changedTo(d.Wanted) }

func (d Draft) changedTo(objects Objects) []Setting {
	if d.settings == nil || d.Baseline == 0 {
		return nil
	}
	return d.settings.Changed(d.Running, objects)
}

// Without returns what the inputs ask for, less some of the Changed settings.
func (d Draft) Without(held []Setting) Objects {
	if len(held) == 0 {
		return d.Wanted
	}
	return d.settings.PutBack(d.Running, d.Wanted, held)
}

// Nonce returns a digest of the value that forces a revision.
func (d Draft) Nonce() string { return d.nonceOf(d.Wanted) }

func (d Draft) nonceOf(objects Objects) string { return Digest(d.settings.Nonce(objects)) }

// Except returns the settings that are not among the others.
func Except(settings, others []Setting) []Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(s Setting) bool {
		return slices.ContainsFunc(others, func(other Setting) bool { return other.Digest == s.Digest })
	})
}
