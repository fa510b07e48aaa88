package plan

import "slices"

// Fleet is the output of `plan -o json` for several clusters.
type Fleet struct {
	Plans []Entry `json:"plans"`
}

// Entry is one cluster's plan, or the reason why it has none.
type Entry struct {
	// Source is the context's name, or the dump's path.
	Source string `json:"source"`
	Error  string `json:"error,omitempty"`
	Err    error  `json:"-"`
	*Plan
}

// NewEntry takes the results of Make.
func NewEntry(source string, p Plan, err error) Entry {
	if err != nil {
		return Entry{Source: source, Error: err.Error(), Err: err}
	}
	return Entry{Source: source, Plan: &p}
}

// Gravest returns the action that decides the exit code. A cluster without a plan counts as Refused.
func (f Fleet) Gravest() Action {
	gravest := Nothing
	for _, entry := range f.Plans {
		if entry.Plan == nil {
			return Refused
		}
		if entry.Action.isGraverThan(gravest) {
			gravest = entry.Action
		}
	}
	return gravest
}

func (a Action) isGraverThan(other Action) bool {
	order := []Action{Nothing, Revision, Refused}
	return slices.Index(order, a) > slices.Index(order, other)
}
