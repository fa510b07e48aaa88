package semantic

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientcmdv1 "k8s.io/client-go/tools/clientcmd/api/v1"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"pgregory.net/rapid"
)

func parse(document string) (tree any) {
	decoder := json.NewDecoder(strings.NewReader(asJSON(document)))
	decoder.UseNumber()
	check(decoder.Decode(&tree))
	return tree
}

// respell writes a tree as JSON, or as YAML in a drawn mixture of styles.
func respell(t *rapid.T, tree any) string {
	if rapid.Bool().Draw(t, "as JSON") {
		return string(must(json.MarshalIndent(tree, "", strings.Repeat(" ", rapid.IntRange(0, 3).Draw(t, "indent")))))
	}
	start := rapid.SampledFrom([]string{"---", "# note", "\ufeff---"}).Draw(t, "start")
	lineEnd := rapid.SampledFrom([]string{"\n", "\r\n", " # note\n\n"}).Draw(t, "line end")
	return start + lineEnd + respellYAML(t, tree, lineEnd)
}

func respellYAML(t *rapid.T, tree any, newline string) string {
	if rapid.IntRange(0, 5).Draw(t, "flow") == 5 {
		return string(must(json.Marshal(tree)))
	}
	var out string
	switch tree := tree.(type) {
	case map[string]any:
		for _, key := range rapid.Permutation(slices.Sorted(maps.Keys(tree))).Draw(t, "keys") {
			out += newline + key + ": " + respellYAML(t, tree[key], newline+"  ")
		}
	case []any:
		for _, item := range tree {
			out += newline + "- " + respellYAML(t, item, newline+"   ")
		}
	case string:
		if !strings.Contains(tree, "\n") {
			out = "'" + strings.ReplaceAll(tree, "'", "''") + "'"
		}
	}
	if out == "" {
		return string(must(json.Marshal(tree)))
	}
	return out
}

// mutations returns one function for each scalar, which changes it in place.
func mutations(tree any, set func(any)) (all []func()) {
	switch tree := tree.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(tree)) {
			all = append(all, mutations(tree[key], func(v any) { tree[key] = v })...)
		}
	case []any:
		for i := range tree {
			all = append(all, mutations(tree[i], func(v any) { tree[i] = v })...)
		}
	case string:
		all = append(all, func() { set("1" + tree) })
	case bool:
		all = append(all, func() { set(!tree) })
	case json.Number:
		all = append(all, func() { set(json.Number(strconv.FormatInt(must(tree.Int64())-1, 10))) })
	}
	return all
}

func TestRespellingADocumentIsNeverAChange(t *testing.T) {
	for rule, document := range documents {
		t.Run(string(rule), rapid.MakeCheck(func(t *rapid.T) {
			wantSame(t, rule, document, respell(t, parse(document)))
		}))
	}
}

func TestChangingAnyOneValueIsAlwaysAChange(t *testing.T) {
	for rule, document := range documents {
		t.Run(string(rule), rapid.MakeCheck(func(t *rapid.T) {
			tree := parse(document)
			before := respell(t, tree)
			all := mutations(tree, nil)
			all[rapid.IntRange(0, len(all)-1).Draw(t, "value")]()
			if got := wantDifferent(t, rule, before, respell(t, tree)); got[0].Path == "" && got[0].Note == "" {
				t.Fatalf("neither a place nor a reason in %v", got)
			}
		}))
	}
}

func TestPEMVerdictDependsOnlyOnTheBlocks(t *testing.T) {
	blocks := rapid.SliceOfN(rapid.SampledFrom([]string{certA, certB, certC}), 1, 4)
	write := func(t *rapid.T, blocks []string) (out string) {
		for _, block := range blocks {
			out += rapid.SampledFrom([]string{"", "\n", "# REVISION\n"}).Draw(t, "text") + rewrap(block, rapid.IntRange(8, 99).Draw(t, "width"))
		}
		return strings.ReplaceAll(out, "\n", rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end"))
	}
	for rule, meaning := range map[Rule]func([]string) []string{
		CABundle:  func(b []string) []string { return slices.Compact(slices.Sorted(slices.Values(b))) },
		PEMBlocks: slices.Clone[[]string],
	} {
		t.Run(string(rule), rapid.MakeCheck(func(t *rapid.T) {
			a, b := blocks.Draw(t, "a"), blocks.Draw(t, "b")
			wantSame(t, rule, write(t, a), write(t, meaning(a)))
			if !slices.Equal(meaning(a), meaning(b)) {
				wantDifferent(t, rule, write(t, a), write(t, b))
			}
		}))
	}
}

func TestChangingAnyOneByteIsAlwaysAChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.SliceOfN(rapid.Byte(), 1, 500).Draw(t, "value")
		before := string(value)
		value[rapid.IntRange(0, len(value)-1).Draw(t, "index")]++
		wantDifferent(t, Bytes, before, string(value))
	})
}

func TestHunksTurnOneListIntoTheOther(t *testing.T) {
	lists := rapid.SliceOf(rapid.SampledFrom([]string{"a", "b", "c", "d", "e"}))
	rapid.Check(t, func(t *rapid.T) {
		from, to := lists.Draw(t, "from"), lists.Draw(t, "to")
		patched := slices.Clone(from)
		for _, h := range slices.Backward(align(from, to)) {
			patched = slices.Replace(patched, h.fromStart, h.fromEnd, to[h.toStart:h.toEnd]...)
		}
		if !slices.Equal(patched, to) {
			t.Fatalf("got %v", patched)
		}
	})
}

// A dependency upgrade must not bring a field that the converter cannot see, or
// that it files under the name of another.
func TestEveryAPIFieldCanBeCompared(t *testing.T) {
	seen := map[reflect.Type]bool{reflect.TypeFor[runtime.RawExtension](): true}
	var visit func(typ reflect.Type, names map[string]bool)
	visit = func(typ reflect.Type, names map[string]bool) {
		if _, err := (converter{}).convert(reflect.Zero(typ)); err != nil && typ.Kind() != reflect.Uint8 {
			t.Errorf("%s: %v", typ, err)
		}
		if k := typ.Kind(); k == reflect.Pointer || k == reflect.Slice || k == reflect.Map {
			visit(typ.Elem(), nil)
		}
		if typ.Kind() != reflect.Struct || typ.Implements(reflect.TypeFor[json.Marshaler]()) || (names == nil && seen[typ]) {
			return
		}
		if names == nil {
			seen[typ], names = true, map[string]bool{"": true, "-": true}
		}
		for field := range typ.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if field.Anonymous && name == "" && field.Type.Kind() == reflect.Struct {
				visit(field.Type, names)
				continue
			}
			if names[name] || !field.IsExported() {
				t.Errorf("%s.%s has no JSON name of its own", typ, field.Name)
			}
			names[name] = true
			visit(field.Type, nil)
		}
	}
	scheme := runtime.NewScheme()
	check(schedulerv1.AddToScheme(scheme))
	for _, typ := range scheme.AllKnownTypes() {
		visit(typ, nil)
	}
	visit(reflect.TypeFor[corev1.Pod](), nil)
	visit(reflect.TypeFor[clientcmdv1.Config](), nil)
}
