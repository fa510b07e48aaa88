package mask

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Ellipsis marks the place where text was cut.
const Ellipsis = "..."

// Escape spells out whatever could break a line or steer a terminal.
func Escape(text string) string { return escape(text, unicode.IsPrint) }

// EscapeUnicode is Escape for text that goes into JSON. It leaves the ASCII controls, which are the
// only ones that JSON escapes by itself.
func EscapeUnicode(text string) string {
	return escape(text, func(r rune) bool { return r < ' ' || unicode.IsPrint(r) })
}

func escape(text string, safe func(rune) bool) string {
	var out strings.Builder
	for _, r := range text {
		if safe(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// Line returns text as one safe line of at most limit bytes.
func Line(text string, limit int) string { return Clip(Escape(Secrets(text)), limit) }

// LastLine is Line for the last line of a text, which is where a log has its error.
func LastLine(text string, limit int) string {
	text = strings.TrimSpace(Secrets(text))
	return Line(text[strings.LastIndexByte(text, '\n')+1:], limit)
}

// Fingerprint names bytes that are too long to show, such as a certificate. It is short because it is
// for people, and it does not hide a secret that can be guessed.
func Fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("sha256:%x", sum[:8])
}

// Clip returns valid UTF-8 of at most limit bytes.
func Clip(text string, limit int) string {
	text = strings.ToValidUTF8(text, string(utf8.RuneError))
	if len(text) <= limit {
		return text
	}
	return text[:RuneStart(text, limit-len(Ellipsis))] + Ellipsis
}

// RuneStart moves an index back to the start of its character, if it has one.
func RuneStart(text string, index int) int {
	for i := index; i >= 0 && i > index-utf8.UTFMax; i-- {
		if utf8.RuneStart(text[i]) {
			return i
		}
	}
	return index
}
