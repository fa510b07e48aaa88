package semantic

import (
	"fmt"
	"strings"
	"testing"
)

type pair struct {
	rule     Rule
	from, to []byte
}

func benchmark(b *testing.B, wantDifferences int, pairs ...pair) {
	b.ReportAllocs()
	for b.Loop() {
		for _, p := range pairs {
			if got := Compare(Subject{Rule: p.rule}, p.from, p.to); len(got) != wantDifferences {
				b.Fatalf("got %v", got)
			}
		}
	}
}

func BenchmarkEqualBytes(b *testing.B) {
	benchmark(b, 0, pair{Pod, []byte(podYAML), []byte(podYAML)})
}

func BenchmarkRespeltRevision(b *testing.B) {
	respelt := func(rule Rule) pair { return pair{rule, []byte(documents[rule]), []byte(asJSON(documents[rule]))} }
	benchmark(b, 0, respelt(Pod), respelt(SchedulerConfig), respelt(Kubeconfig), respelt(Kubeconfig),
		pair{CABundle, []byte(certA + certB + certC), []byte(certC + certB + certA)})
}

func BenchmarkLongArgumentList(b *testing.B) {
	for _, kib := range []int{16, 128, 1024} {
		count := kib << 10 / len(`"--flag-000000=x",`)
		p := pair{Pod, []byte(podWithArguments(count, "", "-v=2")), []byte(podWithArguments(count, `"--new",`, "-v=4"))}
		b.Run(fmt.Sprintf("%dKiB", kib), func(b *testing.B) { benchmark(b, 2, p) })
	}
}

func BenchmarkRespeltBySize(b *testing.B) {
	for _, kib := range []int{16, 128, 1024} {
		var kubeconfig strings.Builder
		kubeconfig.WriteString("clusters:\n")
		for i := 0; kubeconfig.Len() < kib<<10; i++ {
			fmt.Fprintf(&kubeconfig, "- name: cluster-%d\n  cluster:\n    server: https://api-%d.example.test:6443\n", i, i)
		}
		p := pair{Kubeconfig, []byte(kubeconfig.String()), []byte(asJSON(kubeconfig.String()))}
		b.Run(fmt.Sprintf("%dKiB", kib), func(b *testing.B) { benchmark(b, 0, p) })
	}
}
