package diff

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/guess"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// side is one of the two files, and what it looks like.
type side struct {
	input
	guess.Content
}

// compareValues compares a file with the key of a saved object that it was written from. With a rule,
// both may be objects, and the rule is then for the key that fits it.
func compareValues(a, b side, rule semantic.Rule) (result, error) {
	holder, other := a, b
	if a.Object == "" {
		holder, other = b, a
	}
	meta, data, err := decodeObject(holder.input, holder.Object)
	if err != nil {
		return result{}, err
	}
	key, err := keyFor(data, other, rule)
	if err != nil {
		return result{}, fmt.Errorf("%s: %w", holder.name, err)
	}
	from, to, err := valuesToCompare(a, b, data, key)
	if err != nil {
		return result{}, err
	}
	resource := resourceFor(holder.Object, from, to, meta)
	if other.Object == revision.Secret {
		resource.Kind = revision.Secret
	}
	if rule != "" {
		rules := map[string]semantic.Rule{}
		maps.Copy(rules, resource.Rules)
		rules[key], resource.Rules = rule, rules
	}
	return compareData(string(cmp.Or(resource.Rules[key], semantic.Bytes)), resource, from, to), nil
}

// keyFor returns the object's only key, or the one that the file is named after, or the only one of the file's type.
func keyFor(object revision.Content, file side, rule semantic.Rule) (string, error) {
	keys := slices.Sorted(maps.Keys(object.Data))
	if name := filepath.Base(file.name); slices.Contains(keys, name) {
		return name, nil
	}
	wanted := cmp.Or(rule, file.Rule)
	if len(keys) > 1 {
		keys = slices.DeleteFunc(keys, func(key string) bool { return wanted == "" || guess.Recognise([]byte(object.Data[key])).Rule != wanted })
	}
	if len(keys) != 1 {
		return "", fmt.Errorf("nothing says which of its keys %s stands for; give that file the key's name, or compare two saved objects", file.name)
	}
	return keys[0], nil
}

// valuesToCompare takes held, the content of the first side that is an object. Beside a file only the key counts,
// and between two objects every key does.
func valuesToCompare(a, b side, held revision.Content, key string) (from, to revision.Content, err error) {
	only := func(value string) revision.Content { return revision.Content{Data: map[string]string{key: value}} }
	if a.Object != "" && b.Object != "" {
		_, to, err = decodeObject(b.input, b.Object)
		return held, to, err
	}
	maps.DeleteFunc(held.Data, func(other, _ string) bool { return other != key })
	if a.Object == "" {
		return only(string(a.content)), held, nil
	}
	return held, only(string(b.content)), nil
}
