package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"op": main})
}

func TestCommands(t *testing.T) {
	// The scripts start the binary a hundred times, and garbage collection is a third of each start.
	setup := func(env *testscript.Env) error {
		env.Setenv("GOGC", "400")
		return nil
	}
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: setup, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// exits CODE ARG... runs the binary and checks its exit code.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			code, err := 0, ts.Exec("op", args[1:]...)
			if exit, ok := errors.AsType[*exec.ExitError](err); ok {
				code, err = exit.ExitCode(), nil
			}
			ts.Check(err)
			if strconv.Itoa(code) != args[0] {
				ts.Fatalf("exit code %d", code)
			}
		},
		// mustgather DIR writes a dump of the four operators.
		"mustgather": func(ts *testscript.TestScript, _ bool, args []string) {
			oldCA, oldErr := pki.NewCA("old")
			newCA, newErr := pki.NewCA("new")
			ts.Check(errors.Join(oldErr, newErr))
			ts.Check(mustgather.Write(ts.MkAbs(args[0]), mustgather.Files(string(oldCA.PEM()), string(newCA.PEM()))))
		},
		// morning DIR writes the dump of three nodes, with downtime.
		"morning": func(ts *testscript.TestScript, _ bool, args []string) {
			serverCA, serverErr := pki.NewCA("server")
			ingressCA, ingressErr := pki.NewCA(mustgather.IngressCA)
			ts.Check(errors.Join(serverErr, ingressErr))
			ts.Check(mustgather.Write(ts.MkAbs(args[0]), mustgather.Morning(string(serverCA.PEM()), string(ingressCA.PEM()))))
		},
		// newca NAME writes a CA's certificate, a leaf and the leaf's key.
		"newca": func(ts *testscript.TestScript, _ bool, args []string) {
			ca, err := pki.NewCA(args[0])
			ts.Check(err)
			leaf, key, err := ca.Issue(pki.CertOptions{CommonName: "leaf"})
			ts.Check(err)
			for suffix, content := range map[string][]byte{".ca": ca.PEM(), ".leaf": leaf, ".key": key} {
				ts.Check(os.WriteFile(ts.MkAbs(args[0]+suffix), content, 0o600))
			}
		},
	}})
}
