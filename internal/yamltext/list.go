package yamltext

import "bytes"

// List takes the entries out of a block-style list under "items:", line by line. Parsing them one at a time
// keeps memory small.
type List struct {
	// Limit bounds the frame and each entry. They grow to one line past it, which is enough to be refused.
	Limit int
	// OnEntry gets each entry without its indentation. It must not keep the text.
	OnEntry func(entry []byte)

	// Frame is the text without the entries.
	Frame []byte
	// InItems says that the last line belongs to the list.
	InItems bool

	entry []byte
	// indent is the width of an entry's "- " and the spaces before that.
	indent int
}

// AddLine takes a line without its ending.
func (l *List) AddLine(line []byte) {
	text := bytes.TrimLeft(line, " ")
	depth := len(line) - len(text)
	switch {
	case l.InItems && bytes.HasPrefix(text, []byte("- ")) && (l.indent == 0 || depth+2 == l.indent):
		l.EndEntry()
		l.indent, l.entry = depth+2, l.appendLine(l.entry, text[2:])
	case l.InItems && l.indent > 0 && (depth >= l.indent || len(text) == 0):
		l.entry = l.appendLine(l.entry, line[min(depth, l.indent):])
	case l.InItems && (len(text) == 0 || text[0] == '#'):
	default:
		l.InItems, l.Frame = string(bytes.TrimRight(line, " ")) == "items:", l.appendLine(l.Frame, line)
	}
}

func (l *List) appendLine(text, line []byte) []byte {
	if len(text) > l.Limit {
		return text
	}
	return append(append(text, line...), '\n')
}

// EndEntry hands over the entry that is being read, if there is one. Call it for the last.
func (l *List) EndEntry() {
	text := l.entry
	l.entry = l.entry[:0]
	if len(text) > 0 {
		l.OnEntry(text)
	}
}

// HasEntries reports whether any entry has begun.
func (l *List) HasEntries() bool { return l.indent > 0 }
