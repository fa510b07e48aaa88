//go:build !linux

package builder

import "os"

// capMemory does nothing, since only Linux can limit another process.
func capMemory(*os.Process) {}
