package main

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// plans times the whole command, with its dry run, for a file that changes the profile.
func (b *bench) plans() {
	file := filepath.Join(b.dir, "scheduler.yaml")
	b.Must(os.WriteFile(file, []byte(noScoring), 0o600))
	binary, err := lab.OperatorBinary()
	b.Must(err)
	for range 10 {
		start := time.Now()
		output, err := b.Run(binary, "plan", "-f", file, "--kubeconfig", filepath.Join(b.dir, lab.AdminKubeconfigFile))
		b.record(toPlan, time.Since(start).Seconds())
		if !strings.Contains(output, "-> NoScoring") {
			b.T.Fatalf("the plan is %q: %v", output, err)
		}
	}
}
