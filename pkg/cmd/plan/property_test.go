package plan

import (
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// check runs a property with a fixed seed, unless -rapid.seed or -rapid.checks ask for more.
func check(t *testing.T, rounds int, property func(*rapid.T)) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": fmt.Sprint(rounds), "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = f.Value.Set(f.DefValue) })
		}
	}
	rapid.Check(t, property)
}

func pick[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

type object = map[string]any

func asYAML(value any) string {
	text, err := yaml.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func asJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// hidden returns a function that writes some value to an input, in one of the ways that tools have.
func hidden(t *rapid.T) func(value string) any {
	type input struct{ apiVersion, kind, namespace, name string }
	in := pick(t, "input",
		input{"config.openshift.io/v1", "Scheduler", "", "cluster"},
		input{"config.openshift.io/v1", "APIServer", "", "cluster"},
		input{"operator.openshift.io/v1", "KubeScheduler", "", "cluster"},
		input{"v1", "Secret", scheduler.Namespace, "serving-cert"},
		input{"v1", "ConfigMap", scheduler.ManagedConfigNamespace, scheduler.ServerCAName},
	)
	metadata, flags := object{"name": in.name}, ""
	if in.namespace != "" {
		metadata["namespace"], flags = in.namespace, pick(t, "flag", " -n ", " --namespace=", " \\\n  --namespace ")+in.namespace
	}
	lower := strings.ToLower(in.kind)
	target := pick(t, "target", lower+" ", lower+"s/", in.kind+" ") + in.name
	tool := pick(t, "tool", "oc", "kubectl", "/usr/bin/oc", "$OC", "{{ oc_path }}")
	return pick(t, "form",
		func(v string) any {
			return object{"apiVersion": in.apiVersion, "kind": in.kind, "metadata": metadata, "spec": object{"a": v}}
		},
		func(v string) any {
			return object{"kind": in.kind, "name": in.name, "namespace": in.namespace, "state": v}
		},
		func(v string) any {
			return object{"kind": lower, "api_version": in.apiVersion, "definition": object{"metadata": metadata, "data": v}}
		},
		func(v string) any { return object{"target": object{"kind": in.kind, "name": in.name}, "patch": v} },
		func(v string) any { return fmt.Sprintf("kind=%s name=%s state=%s", in.kind, in.name, v) },
		func(v string) any { return fmt.Sprintf("%s patch %s%s -p '{\"a\":%q}'", tool, target, flags, v) },
		func(v string) any { return fmt.Sprintf("set -e; %s%s annotate %s a=%s", tool, flags, target, v) },
		func(v string) any {
			return fmt.Sprintf("%s get %s%s -o yaml >a\nsed -i s/a/%s/ a\noc replace -f a\n", tool, target, flags, v)
		},
		func(v string) any { return []any{"oc", "delete", lower, in.name, "--cascade=" + v} },
		func(v string) any {
			return object{"command": []any{"oc"}, "args": []any{"label", lower + "/" + in.name, "a=" + v}}
		},
	)
}

var keys = rapid.SampledFrom(strings.Fields("spec data template items steps tasks block with values extra metadata status name type"))

// layer returns a function that wraps a value once more.
func layer(t *rapid.T) func(any) any {
	key, other := keys.Draw(t, "key"), "x-"+keys.Draw(t, "other")
	return pick(t, "layer",
		func(v any) any { return object{key: v} },
		func(v any) any { return object{key: v, other: object{"kind": "Pod", "name": "web"}} },
		func(v any) any { return []any{"first", v, 3} },
		func(v any) any {
			return object{"apiVersion": "example.com/v1", "kind": "Thing", "metadata": object{"name": "t"}, "spec": v}
		},
		func(v any) any { return asYAML(object{key: v}) },
		func(v any) any { return asJSON(object{key: v}) },
		func(v any) any { return base64.StdEncoding.EncodeToString([]byte(asYAML(object{key: v}))) },
	)
}

func TestAnInputInAnyWrapper(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "dump", usualDump)
	round := 0
	check(t, 150, func(t *rapid.T) {
		inner, layers := hidden(t), rapid.SliceOfN(rapid.Custom(layer), 0, 6).Draw(t, "layers")
		top := pick(t, "top",
			func(v any) any {
				return object{"apiVersion": "example.com/v1", "kind": "Wrapper", "metadata": object{"name": "w"}, "spec": v}
			},
			func(v any) any { return []any{object{"name": "a task", "module": v}} },
			func(v any) any { return object{"values": v} },
		)
		wrapper := func(value string) any {
			v := inner(value)
			for _, wrap := range layers {
				v = wrap(v)
			}
			return top(v)
		}
		t.Log(asYAML(wrapper("one")))
		answer := func(wantCode int, says string, old, edits files) {
			round++
			dir, c := fmt.Sprint(round), change("", old, edits, 0, "")
			write(t, dir, c.files)
			output, code := execute(t, "", "--from-dir", "dump", "-R", "-f", dir+"/new", "--delete", dir+"/old")
			requireAnswer(t, output, code, wantCode, says)
		}
		old := files{"w.yaml": asYAML(wrapper("one"))}
		answer(2, "new/w.yaml", nil, old)
		answer(2, "new/w.yaml", old, files{"w.yaml": asYAML(wrapper("two"))})
		answer(0, inForce, old, pick(t, "the same", nil, files{"w.yaml": "", "moved/w.json": asJSON(wrapper("one"))}))
	})
}
