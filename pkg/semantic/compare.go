// Package semantic decides whether two values mean the same to the program that
// reads them, and describes how they differ without revealing secrets.
//
// A value is decoded as its reader decodes it, but strictly. Whatever cannot be
// read with certainty is compared by bytes: "different" may be a false alarm,
// "same" must never be. No function modifies or keeps its input, and all are
// safe for concurrent use.
package semantic

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Rule names the reader whose view of a value decides. The empty rule acts as Bytes.
type Rule string

const (
	// Bytes accepts no respelling.
	Bytes Rule = "bytes"
	// Kubeconfig reads a value as client-go's clientcmd does.
	Kubeconfig Rule = "kubeconfig"
	// Pod reads a pod manifest as library-go's static-pod installer does.
	Pod Rule = "pod"
	// CABundle reads PEM as a set of certificates.
	CABundle Rule = "ca-bundle"
	// PEMBlocks reads PEM as a sequence of blocks, as in tls.crt and tls.key.
	PEMBlocks Rule = "pem"
	// Document reads a YAML or JSON object of no known type. Only its layout, its quoting and
	// the order of its keys do not count, and its values are masked.
	Document Rule = "document"
	// JSON is Document for a reader that may not take YAML.
	JSON Rule = "json"
	// Settings is Document for a file that is known to hold plain configuration. Only what looks secret is masked.
	Settings Rule = "settings"
)

// Subject says what is being compared, and how.
type Subject struct {
	// Resource and Key are copied into each Difference.
	Resource, Key string
	Rule          Rule
	// Secret masks every value, and the names and map keys in paths.
	// Certificates still show as subject, expiry and fingerprint.
	Secret bool
}

// maxValueSize is the size past which a value is not parsed.
const maxValueSize = 4 << 20

// readers decode a value into its meaning. NewTypedRule adds to them. Their errors never quote the value.
var readers = map[Rule]func([]byte) (*node, error){
	Kubeconfig: readKubeconfig,
	Pod:        readPod,
	CABundle:   readCABundle,
	PEMBlocks:  readPEMBlocks,
	Document:   shownBy(readDocument, (*node).makeOpaque),
	JSON:       shownBy(readJSON, (*node).makeOpaque),
	Settings:   shownBy(readDocument, (*node).sealLikelySecrets),
}

// Compare returns the differences between two values, in a stable order. An
// empty result means that their reader cannot tell them apart. If the rule
// cannot read one of two unequal values, the result is one Difference with a
// Note. Equal bytes cost no parsing and no allocation.
func Compare(s Subject, from, to []byte) []Difference {
	if bytes.Equal(from, to) {
		return nil
	}
	r := report{subject: s}
	if s.Rule.isBytes() {
		r.changed("", textNode(string(from)), textNode(string(to)))
		return r.differences
	}
	for _, install := range installationsFor(from, to) {
		before, err := read(s.Rule, from, install)
		if err != nil {
			return s.unreadable(from, to, "old", err)
		}
		after, err := read(s.Rule, to, install)
		if err != nil {
			return s.unreadable(from, to, "new", err)
		}
		if !equal(before, after) {
			return r.explain(before, after)
		}
	}
	return nil
}

// Presence describes a key that only one side has; change is Added or Removed.
// It masks as Compare does, and shows a value only if it is one short line
// under the Bytes rule. Anything else is summarised.
func Presence(s Subject, change Change, value []byte) Difference {
	d := Difference{Resource: s.Resource, Key: s.Key, Change: change}
	if change == Removed {
		d.From = escaped(s.summarise(value))
	} else {
		d.To = escaped(s.summarise(value))
	}
	return d
}

// Check returns nil when the rule can read the value, and otherwise the reason
// why Compare would fall back to bytes. The error never quotes the value.
func Check(rule Rule, value []byte) error {
	if rule.isBytes() {
		return nil
	}
	for _, install := range installationsFor(value) {
		if _, err := read(rule, value, install); err != nil {
			return err
		}
	}
	return nil
}

func (r Rule) isBytes() bool { return r == Bytes || r == "" }

// read returns the meaning that a value has on a node after an installation.
func read(rule Rule, value []byte, install installation) (meaning *node, err error) {
	reader, known := readers[rule]
	if !known {
		return nil, fmt.Errorf("unknown rule %q", mask.Clip(string(rule), maxName))
	}
	if len(value) > maxValueSize {
		return nil, fmt.Errorf("larger than %d MiB", maxValueSize>>20)
	}
	// The decoders are other people's code, and the input is anyone's.
	defer func() {
		if recover() != nil {
			meaning, err = nil, errors.New("the decoder panicked")
		}
	}()
	installed := install.apply(value)
	meaning, err = reader(installed)
	switch {
	case bytes.Equal(installed, value):
		return meaning, err
	case err != nil:
		return nil, fmt.Errorf("%w, %s", err, install.description)
	case hasPlaceholderKey(meaning):
		return nil, errors.New("a placeholder in a key, which could repeat another key")
	}
	return meaning, nil
}

// unreadable reports unequal bytes that the rule cannot judge. It shows none of
// them: without a structure there is no telling which part is a credential.
func (s Subject) unreadable(from, to []byte, side string, cause error) []Difference {
	d := Difference{
		Resource: s.Resource, Key: s.Key, Change: Changed, From: mask.Masked, To: mask.Masked,
		Note: fmt.Sprintf("compared by bytes; %s value: %v", side, cause),
	}
	if !s.Secret {
		d.From, d.To = size(len(from)), size(len(to))
		line := 1 + bytes.Count(from[:commonPrefix(from, to)], []byte("\n"))
		d.Note += fmt.Sprintf("; they first differ on line %d", line)
	}
	// A bundle is empty until its first certificate is published.
	if s.Rule == CABundle && (len(from) == 0 || len(to) == 0) {
		d.From, d.To = escaped(s.summarise(from)), escaped(s.summarise(to))
	}
	return []Difference{d}
}

func (s Subject) summarise(value []byte) string {
	if s.Rule == CABundle || s.Rule == PEMBlocks {
		if certificates, ok := describeCertificates(value); ok {
			return certificates
		}
	}
	switch {
	case s.Secret:
		return mask.Masked
	case s.Rule.isBytes() && len(value) <= maxShown && !bytes.ContainsAny(value, "\n{"):
		return show(textNode(string(value)))
	default:
		return size(len(value))
	}
}
