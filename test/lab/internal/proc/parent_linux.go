package proc

import "syscall"

// The signal follows the thread that forked, and Go ends a thread only when a goroutine
// returns while locked to it: no user of this package may do that.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
