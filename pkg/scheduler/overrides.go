package scheduler

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var flagName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`)

// overrideFlags turns unsupportedConfigOverrides into flags, sorted by name. Any fault fails all
// of them, so that the scheduler never runs with part of what was asked for.
func overrideFlags(in Inputs) ([]string, error) {
	flags, err := parseOverrides(in.Operator.Spec.UnsupportedConfigOverrides.Raw)
	if err != nil {
		return nil, fmt.Errorf(`kubeschedulers.operator.openshift.io/cluster: spec.unsupportedConfigOverrides%w; `+
			`write it as {"arguments": {"flag-name": ["value"]}}, or remove it`, err)
	}
	return flags, nil
}

// parseOverrides words its errors to follow the field's name. They never quote a value.
func parseOverrides(raw []byte) ([]string, error) {
	if len(raw) == 0 {
		return nil, nil
	}
	var overrides map[string]json.RawMessage
	if json.Unmarshal(raw, &overrides) != nil {
		return nil, errors.New(" is not a map")
	}
	var arguments map[string]json.RawMessage
	for _, key := range slices.Sorted(maps.Keys(overrides)) {
		if key != "arguments" {
			return nil, fmt.Errorf(" has the unknown key %s", quote(key))
		}
		if json.Unmarshal(overrides[key], &arguments) != nil {
			return nil, errors.New(".arguments is not a map")
		}
	}

	var flags []string
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if !flagName.MatchString(name) {
			return nil, fmt.Errorf(".arguments has the key %s, which is not a flag's name without its dashes", quote(name))
		}
		own, err := FlagsOf(name, arguments[name])
		if err != nil {
			return nil, fmt.Errorf(".arguments[%s] %w", quote(name), err)
		}
		flags = append(flags, own...)
	}
	return flags, nil
}

// FlagsOf returns the arguments for one override's value.
func FlagsOf(name string, value json.RawMessage) (flags []string, err error) {
	values, ok := stringOrStrings(value)
	if !ok {
		return nil, errors.New("is neither a string nor a list of strings")
	}
	for _, value := range values {
		if strings.ContainsRune(value, 0) {
			return nil, errors.New("holds a NUL, which no command line can")
		}
		// The kubelet expands $(NAME) in an argument, and reads $$ as one $.
		flags = append(flags, "--"+name+"="+strings.ReplaceAll(value, "$", "$$"))
	}
	return flags, nil
}

// stringOrStrings decodes through pointers, because a null would otherwise pass for "".
func stringOrStrings(raw json.RawMessage) ([]string, bool) {
	var list []*string
	if json.Unmarshal(raw, &list) != nil || list == nil {
		list = []*string{nil}
		if json.Unmarshal(raw, &list[0]) != nil {
			return nil, false
		}
	}
	var values []string
	for _, value := range list {
		if value == nil {
			return nil, false
		}
		values = append(values, *value)
	}
	return values, true
}
