package plan

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

// fleet adds a dump that has the profile already. A damaged dump and an empty kubeconfig lie beside it.
func fleet(args string) planCase {
	tuned := mustgather.NewStock(serverCA, ingressChain)
	withProfile(tuned)
	all := files{"broken.tar.gz": "<html>", "kubeconfig": "{}"}
	for name, content := range tuned.Files() {
		all["tuned/"+name] = content
	}
	return planCase{files: all, stdin: noScoring, args: "--from-dir tuned " + args}
}

func TestAFleet(t *testing.T) {
	output, code := fleet("").run(t)
	if want := "SOURCE  ANSWER       WHY\ndump    revision 2   scheduler/cluster spec.profile: " + newProfile + "\ntuned   no revision\n\nNotes: "; code != 1 || !strings.HasPrefix(output, want) {
		t.Errorf("exit code %d:\n%s", code, output)
	}

	output, code = fleet("--from-dir broken.tar.gz --kubeconfig kubeconfig --context lost -o json").run(t)
	var got plan.Fleet
	if err := json.Unmarshal([]byte(output), &got); err != nil || code != 2 {
		t.Fatalf("exit code %d, %v:\n%s", code, err, output)
	}
	var answers []string
	for _, entry := range got.Plans {
		answers = append(answers, fmt.Sprint(entry.Source, ": ", answer(entry), " ", entry.Error != ""))
	}
	if want := []string{"lost: no answer true", "dump: revision 2 false", "tuned: no revision false", "broken.tar.gz: no answer true"}; !slices.Equal(answers, want) {
		t.Errorf("got %q", answers)
	}
}

func TestMarkdown(t *testing.T) {
	const hostile = "x`` @all <img src=x> [a](b)\n# h\u202e"
	reason := fmt.Sprintf("%sspec: {forceRedeploymentReason: %q}", operatorHead, hostile)
	many := strings.Repeat(strings.Replace(unrelated, "app", strings.Repeat("a", 200), 1)+"---\n", 400)
	runCases(t, []planCase{
		{name: "no revision", stdin: emptySpec, args: "-o markdown", says: "### kube-scheduler: no revision"},
		{name: "a value stays text", stdin: reason, args: "-o markdown", code: 1,
			says: "- ``` kubescheduler/cluster spec.forceRedeploymentReason: \"\" -> x`` @all <img src=x> [a](b)\\n# h\\u202e ```"},
		{name: "an error has a comment too", stdin: "a: b", args: "-o markdown", code: 2, says: "### kube-scheduler: no answer - `standard input: document 1"},
	})
	if output, _ := (planCase{stdin: many, args: "-o markdown --show-ignored"}).run(t); len(output) > 65_536 || !strings.HasSuffix(output, "has all of it.\n") {
		t.Errorf("a long comment has %d bytes", len(output))
	}
	if output, _ := fleet("-o markdown").run(t); !strings.Contains(output, "- `dump`: **revision 2**\n- `tuned`: **no revision**\n\n#### `dump`\n") {
		t.Errorf("a fleet's comment is:\n%s", output)
	}
}
