package terminal

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// ShowProgress reports on archives that take more than a second: as a bar that is redrawn on a terminal,
// and elsewhere in a line every five seconds. total is 0 for a stream.
func ShowProgress(out io.Writer) (report func(done, total int64), finish func()) {
	onTerminal, next, shown := IsTerminal(out), time.Now().Add(time.Second), false
	report = func(done, total int64) {
		switch now := time.Now(); {
		case now.Before(next):
		case onTerminal:
			next, shown = now.Add(200*time.Millisecond), true
			_, _ = fmt.Fprintf(out, "%s%s\x1b[K\r", bar(done, total), amount(done, total))
		default:
			next = now.Add(5 * time.Second)
			_, _ = fmt.Fprintln(out, amount(done, total))
		}
	}
	return report, func() {
		if shown {
			_, _ = io.WriteString(out, "\x1b[K")
		}
	}
}

func amount(done, total int64) string {
	if total < done || total == 0 {
		return fmt.Sprintf("Reading the archive: %d MiB", done>>20)
	}
	return fmt.Sprintf("Reading the archive: %d of %d MiB", done>>20, total>>20)
}

func bar(done, total int64) string {
	const width = 30
	if total < done || total == 0 {
		return ""
	}
	return fmt.Sprintf("[%-*s] ", width, strings.Repeat("=", int(width*done/total)))
}
