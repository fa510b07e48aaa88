package admin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"reflect"

	"github.com/google/go-cmp/cmp"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// Run runs a program, and returns its output. An error carries what it wrote to standard error.
func (a *Admin) Run(program string, args ...string) (string, error) {
	out, err := exec.CommandContext(a.Ctx, program, args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%s %q: %w: %s", program, args, err, bytes.TrimSpace(exit.Stderr))
	}
	return string(out), err
}

// Command runs one of the operator's own commands, which must succeed.
func (a *Admin) Command(args ...string) string {
	a.T.Helper()
	binary, err := lab.OperatorBinary()
	a.Must(err)
	out, err := a.Run(binary, args...)
	a.Must(err)
	return out
}

// Exported lets reports be compared. What they do not export is not in their JSON either.
var Exported = cmp.Exporter(func(reflect.Type) bool { return true })

// Report runs `revisions -o json` with these further arguments.
func (a *Admin) Report(args ...string) (report history.Report) {
	a.T.Helper()
	a.Must(json.Unmarshal([]byte(a.Command(append([]string{"revisions", "-o", "json"}, args...)...)), &report))
	return report
}
