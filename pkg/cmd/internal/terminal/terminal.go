// Package terminal prints text that may come from anyone, without letting it steer the terminal.
package terminal

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Style is an ANSI attribute.
type Style string

// The styles.
const (
	Plain  Style = ""
	Bold   Style = "1"
	Red    Style = "31"
	Green  Style = "32"
	Yellow Style = "33"
)

// Cell is a piece of text in one style.
type Cell struct {
	Text  string
	Style Style
}

// Printer collects output until Flush. It uses colour only on a terminal, and not under NO_COLOR.
type Printer struct {
	out    io.Writer
	buffer bytes.Buffer
	colour bool
}

// New returns a printer for out.
func New(out io.Writer) *Printer {
	return &Printer{out: out, colour: IsTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// IsTerminal reports whether a person is likely to be watching out.
func IsTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Line prints one line.
func (p *Printer) Line(style Style, format string, args ...any) {
	p.Table([]Cell{{fmt.Sprintf(format, args...), style}})
}

// Table prints rows in aligned columns. text/tabwriter would count the colour codes as width.
func (p *Printer) Table(rows ...[]Cell) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(mask.Escape(cell.Text)))
		}
	}
	for _, row := range rows {
		for i, cell := range row {
			text := mask.Escape(cell.Text)
			if p.colour && cell.Style != Plain {
				fmt.Fprintf(&p.buffer, "\x1b[%sm%s\x1b[0m", cell.Style, text)
			} else {
				p.buffer.WriteString(text)
			}
			if i < len(row)-1 {
				p.buffer.WriteString(strings.Repeat(" ", 2+widths[i]-utf8.RuneCountInString(text)))
			}
		}
		p.buffer.WriteByte('\n')
	}
}

// Labelled returns one row for each line, with the label on the first.
func Labelled(label string, lines ...string) (rows [][]Cell) {
	for _, line := range lines {
		rows, label = append(rows, []Cell{{label, Bold}, {line, Plain}}), ""
	}
	return rows
}

// Flush writes what was printed.
func (p *Printer) Flush() error {
	_, err := p.buffer.WriteTo(p.out)
	return err
}

// EscapeLines spells out every control character but the newline.
func EscapeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = mask.Escape(lines[i])
	}
	return strings.Join(lines, "\n")
}
