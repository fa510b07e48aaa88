// Package oversized has small kustomizations that would take gigabytes to build. A test checks that plan refuses
// each, and the benchmark measures what that takes.
package oversized

import (
	"fmt"
	"strings"
)

// Case is a folder with a kustomization at its top, and what plan says of it.
type Case struct {
	Name  string
	Files map[string]string
	Says  string
}

const (
	kustomization = "kustomization.yaml"
	table         = "apiVersion: example.com/v1\nkind: Table\nmetadata: {name: t}\n"
	listsIt       = "resources: [table.yaml]\n"
)

// Cases returns each way of growing that is known.
func Cases() []Case {
	aliases := table + "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i <= 8; i++ {
		aliases += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	indented := strings.ReplaceAll(aliases, "\n", "\n    ")
	inline := listsIt + "patches:\n- patch: |\n    " + indented

	copies := listsIt + "patches:\n- target: {kind: Table}\n  patch: |\n"
	for i := range 40 {
		copies += fmt.Sprintf("    - {op: copy, from: /spec, path: /spec/c%d}\n", i)
	}
	large := table + "spec: {a: " + strings.Repeat("x", 100_000) + "}\n"

	diamond := map[string]string{kustomization: "resources: [l0]", "l30/" + kustomization: listsIt, "l30/table.yaml": table}
	for i := range 30 {
		diamond[fmt.Sprintf("l%d/%s", i, kustomization)] = fmt.Sprintf("resources: [../a%d, ../b%[1]d]", i)
		for _, side := range []string{"a", "b"} {
			diamond[fmt.Sprintf("%s%d/%s", side, i, kustomization)] = fmt.Sprintf("namePrefix: %s\nresources: [../l%d]", side, i+1)
		}
	}
	numbers := func(count int) string { return table + "rows: [" + strings.Repeat("1,", count) + "1]\n" }
	of := func(k, object string) map[string]string {
		return map[string]string{kustomization: k, "table.yaml": object}
	}
	plugin := of(listsIt+"transformers: [plugin.yaml]\n", table)
	plugin["plugin.yaml"] = "apiVersion: builtin\nkind: PatchTransformer\nmetadata: {name: p}\npatch: |\n    " + indented
	return []Case{
		{"aliases in an inline patch", of(inline, table), "excessive aliasing"},
		{"aliases in a file", of(listsIt, aliases), "excessive aliasing"},
		{"one object of 8 MB", of(listsIt, numbers(4_000_000)), "over the limit of 3 MiB"},
		{"a patch that doubles an object", of(copies, large), "over the limit of 3 MiB"},
		{"an object of a million values", of(listsIt, numbers(1_400_000)), "more than a million keys and values"},
		{"an object just under that", of(listsIt, numbers(990_000)), "more than the limit of 256 MiB"},
		{"aliases where only the cap finds them", plugin, "more than the limit of 256 MiB"},
		{"bases that double at each level", diamond, "more than the limit of 2000 kustomizations"},
	}
}
