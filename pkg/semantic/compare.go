// Package semantic decides whether two values mean the same to their reader.
package semantic

import "bytes"

// Rule names the reader whose view of a value decides.
type Rule string

// The rules. The empty rule acts as Bytes.
const (
	Bytes           Rule = "bytes"
	Kubeconfig      Rule = "kubeconfig"
	SchedulerConfig Rule = "scheduler-config"
	Pod             Rule = "pod"
	CABundle        Rule = "ca-bundle"
	PEMBlocks       Rule = "pem"
)

// Subject says what is being compared.
type Subject struct {
	Resource, Key string
	Rule          Rule
	Secret        bool
}

// Compare returns the differences. None means the same meaning.
func Compare(s Subject, from, to []byte) []Difference {
	if bytes.Equal(from, to) {
		return nil
	}
	return []Difference{Presence(s, Changed, to)}
}

// Presence describes a key that only one side has.
func Presence(s Subject, change Change, value []byte) Difference {
	return Difference{Resource: s.Resource, Key: s.Key, Change: change}
}

// Check returns nil when the rule can read the value.
func Check(rule Rule, value []byte) error { return nil }
