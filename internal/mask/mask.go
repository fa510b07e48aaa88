// Package mask makes text from a cluster or a file safe to store, log and print.
package mask

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Masked stands in for a value that must not be shown.
const Masked = "(masked)"

// Ellipsis marks the place where text was cut.
const Ellipsis = "..."

// credentialWord ends the name of a credential. A name such as --token-auth-file is not one.
const credentialWord = `(token|secret|passw(or)?d|pwd|passphrase|credentials?|[_-]key|apikey)`

var (
	userinfo = regexp.MustCompile(`://\S*@`)
	// parameter is a query parameter of a URL whose name suggests a credential.
	parameter = regexp.MustCompile(`(?i)([?&][\w.-]*(?:token|key|secret|passw|pwd|auth|sig|cred)[\w.-]*=)[^&\s"']*`)
	// assignment is a flag or a variable of such a name, with its value.
	assignment = regexp.MustCompile(`(?i)[\w.-]*` + credentialWord + `=("[^"]*"|'[^']*'|\S+)`)
	// bareUserinfo is that of a proxy's address without a scheme.
	bareUserinfo   = regexp.MustCompile(`[\w.%-]+:[^\s@/]+@(sha256:)?`)
	filePath       = regexp.MustCompile(`^["']?/[a-z0-9._-]+/`)
	credentialName = regexp.MustCompile(`(?i)` + credentialWord + `$`)
	base64Run      = regexp.MustCompile(`[A-Za-z0-9+/]{48,}`)
	fieldName      = regexp.MustCompile(`^[A-Za-z][A-Za-z./_-]{0,63}$`)
)

// Secrets masks the secrets that can be recognised in any text. Call it before the text is cut,
// while their markers are still there.
func Secrets(text string) string {
	if strings.Contains(text, "PRIVATE KEY") || slices.ContainsFunc(base64Run.FindAllString(text, -1), isEncoded) {
		return Masked
	}
	text = userinfo.ReplaceAllLiteralString(text, "://"+Masked+"@")
	// The other patterns are slow on a long text, and each needs one of these characters.
	if !strings.ContainsAny(text, "=@") {
		return text
	}
	text = parameter.ReplaceAllString(text, "${1}"+Masked)
	text = bareUserinfo.ReplaceAllStringFunc(text, func(match string) string {
		// An image is name:tag@sha256:digest.
		if strings.HasSuffix(match, "@sha256:") || strings.Contains(match, Masked) {
			return match
		}
		return Masked + "@"
	})
	return assignment.ReplaceAllStringFunc(text, func(pair string) string {
		if name, value, _ := strings.Cut(pair, "="); IsCredential(name, value) && !strings.HasPrefix(value, Masked) {
			return name + "=" + Masked
		}
		return pair
	})
}

// isEncoded tells base64, such as a key without its markers, from a path, a digest or a long name.
func isEncoded(run string) bool {
	count := func(is func(rune) bool) (n int) {
		for _, r := range run {
			if is(r) {
				n++
			}
		}
		return n
	}
	return count(unicode.IsUpper) > len(run)/5 && count(unicode.IsLower) > 0 && count(unicode.IsDigit) > 0
}

// IsCredential reports whether a setting's name suggests a credential, and its value is not a path or a switch.
func IsCredential(name, value string) bool {
	return credentialName.MatchString(name) && !filePath.MatchString(value) && !strings.HasPrefix(value, "true") && !strings.HasPrefix(value, "false")
}

// IsFieldName reports whether a key may be shown although nothing is known about its document. A name
// with a digit is not, since nearly every generated secret has one.
func IsFieldName(key string) bool { return fieldName.MatchString(key) }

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
