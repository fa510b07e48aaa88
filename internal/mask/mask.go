// Package mask makes text from a cluster or a file safe to store, log and print.
package mask

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Masked stands in for a value that must not be shown.
const Masked = "(masked)"

// Secrets masks the secrets that can be recognised in any text. Call it before the text is cut or
// split, while their markers are still there. Masking a second time changes nothing.
//
// A secret may hold spaces, quotes and line breaks, so nothing shows where it ends. Everything after
// the name of a credential is therefore masked, and so is a URL up to the last "@".
func Secrets(text string) string {
	if strings.Contains(text, "PRIVATE KEY") || slices.ContainsFunc(base64Run.FindAllString(text, -1), isEncoded) {
		return Masked
	}
	// Both are found in the whole text, since either kind of secret can hold the marker of the other.
	credential, hasCredential := findCredential(text)
	userStart, userEnd, hasUser := findUserinfo(text)
	switch {
	case hasUser && !hasCredential:
		return text[:userStart] + Masked + text[userEnd:]
	case hasUser && userEnd < credential:
		return text[:userStart] + Masked + text[userEnd:credential] + Masked
	case hasUser:
		return text[:min(userStart, credential)] + Masked
	case hasCredential:
		return text[:credential] + Masked
	default:
		return text
	}
}

var base64Run = regexp.MustCompile(`[A-Za-z0-9+/]{48,}`)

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
