// Package version says which build this is.
package version

import (
	"cmp"
	"runtime"
	"runtime/debug"

	"k8s.io/apimachinery/pkg/version"
)

// The Makefile sets these through the linker, under the names that build-machinery-go uses.
var (
	commitFromGit  string
	versionFromGit string
	majorFromGit   string
	minorFromGit   string
	buildDate      string
	gitTreeState   string
)

// Get describes this binary. One built without the Makefile reports its module version.
func Get() version.Info {
	var module string
	if info, ok := debug.ReadBuildInfo(); ok {
		module = info.Main.Version
	}
	return version.Info{
		Major:        majorFromGit,
		Minor:        minorFromGit,
		GitVersion:   cmp.Or(versionFromGit, module, "(devel)"),
		GitCommit:    commitFromGit,
		GitTreeState: gitTreeState,
		BuildDate:    buildDate,
		GoVersion:    runtime.Version(),
		Compiler:     runtime.Compiler,
		Platform:     runtime.GOOS + "/" + runtime.GOARCH,
	}
}
