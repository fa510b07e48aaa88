package terminal

import (
	"fmt"
	"io"
	"time"
)

// ShowProgress reports on an archive that takes more than a second: in one line that is redrawn on
// a terminal, and elsewhere in a line every five seconds.
func ShowProgress(out io.Writer) (report func(done, total int64), finish func()) {
	interval, end, clear := 5*time.Second, "\n", ""
	if IsTerminal(out) {
		interval, end, clear = 200*time.Millisecond, "\r", "\x1b[K"
	}
	next, shown := time.Now().Add(time.Second), false
	report = func(done, total int64) {
		if now := time.Now(); now.After(next) {
			next, shown = now.Add(interval), true
			_, _ = fmt.Fprintf(out, "Reading the archive: %d of %d MiB%s", done>>20, total>>20, end)
		}
	}
	return report, func() {
		if shown {
			_, _ = io.WriteString(out, clear)
		}
	}
}
