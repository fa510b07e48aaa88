package builder

import (
	"os"

	"golang.org/x/sys/unix"
)

// capMemory is for helm, which needs far longer to load than this takes. The limit also counts what is mapped and never used.
func capMemory(p *os.Process) {
	const limit = maxMemory * 3 / 2
	_ = unix.Prlimit(p.Pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: limit, Max: limit}, nil)
}
