package guess

import (
	"bytes"
	"crypto/x509"
	"fmt"
	"regexp"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

var pemBlock = regexp.MustCompile(`-----BEGIN [A-Z0-9 ]+-----[A-Za-z0-9+/=\s]*-----END [A-Z0-9 ]+-----`)

// textAround returns all that the PEM rules would ignore, with a mark for each block. It is empty if
// there is only white space.
func textAround(file []byte) string {
	parts := pemBlock.Split(string(file), -1)
	for i, part := range parts {
		// A block's indentation counts, since it may nest the block in a document.
		parts[i] = strings.TrimRight(strings.ReplaceAll(part, "\r\n", "\n"), "\n")
		if strings.TrimSpace(part) == "" {
			parts[i] = ""
		}
	}
	if strings.Join(parts, "") == "" {
		return ""
	}
	return fmt.Sprintf("%q", parts)
}

// pemRule takes a file for a set of certificates, in which order does not count, unless it holds more
// than certificates or reads as a chain.
func pemRule(file []byte) semantic.Rule {
	certificates, err := semantic.Certificates(file)
	onlyCertificates := err == nil && semantic.Check(semantic.CABundle, file) == nil && textAround(file) == ""
	if !onlyCertificates || isChain(certificates) {
		return semantic.PEMBlocks
	}
	return semantic.CABundle
}

// isChain reports whether the certificates start with their only leaf, or each is issued by the next.
func isChain(certificates []*x509.Certificate) bool {
	linked, restAreCAs := len(certificates) > 1, true
	for i, next := range certificates[1:] {
		selfIssued := bytes.Equal(certificates[i].RawIssuer, certificates[i].RawSubject)
		linked = linked && !selfIssued && bytes.Equal(certificates[i].RawIssuer, next.RawSubject)
		restAreCAs = restAreCAs && next.IsCA
	}
	startsWithOnlyLeaf := !certificates[0].IsCA && restAreCAs
	return linked || startsWithOnlyLeaf
}

// withoutDroppingText returns Bytes in place of a PEM rule that would call two files the same although
// there is other text in them. That text may be settings, and a guess must not drop it.
func withoutDroppingText(rule semantic.Rule, a, b []byte) semantic.Rule {
	if rule != semantic.CABundle && rule != semantic.PEMBlocks {
		return rule
	}
	textA, textB := textAround(a), textAround(b)
	if textA+textB == "" || len(semantic.Compare(semantic.Subject{Rule: rule}, a, b)) > 0 {
		return rule
	}
	if textA == textB {
		return semantic.PEMBlocks
	}
	return semantic.Bytes
}
