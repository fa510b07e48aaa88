package mask

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// harmlessVariable lists the variables of OpenShift's static pods and of Go's runtime.
var harmlessVariable = regexp.MustCompile(`^(?:` + strings.Join([]string{
	`(?:OPERATOR_|OPERAND_|ETCD_)?IMAGE(?:_VERSION)?`,
	`(?:ETCD_)?STATIC_POD_(?:VERSION|REV)`,
	`POD_(?:NAME|NAMESPACE|IP)`,
	`NODE_(?:NAME|\w+_IP|\w+_ETCD_NAME|\w+_ETCD_URL_HOST)`,
	`(?:ALL_ETCD|ETCDCTL)_ENDPOINTS`,
	`ETCDCTL_API`,
	`ETCD_(?:CIPHER_SUITES|DATA_DIR|ELECTION_TIMEOUT|ENABLE_PPROF|HEARTBEAT_INTERVAL|INITIAL_CLUSTER_STATE|QUOTA_BACKEND_BYTES|SOCKET_REUSE_ADDRESS)`,
	`GO(?:GC|MAXPROCS|MEMLIMIT|DEBUG|TRACEBACK)`,
	`OPENSHIFT_PROFILE|NO_PROXY|no_proxy|PATH|TZ|LANG`,
}, "|") + `)$`)

// IsHarmlessVariable reports whether an environment variable is known to hold no secret.
func IsHarmlessVariable(name string) bool { return harmlessVariable.MatchString(name) }

var harmlessHeader = regexp.MustCompile(`(?i)^(?:accept(?:-encoding|-language)?|connection|content-type|host|user-agent)$`)

// IsHarmlessHeader reports whether an HTTP header is known to hold no secret.
func IsHarmlessHeader(name string) bool { return harmlessHeader.MatchString(name) }

var fieldName = regexp.MustCompile(`^[A-Za-z][A-Za-z./_-]{0,63}$`)

// IsFieldName reports whether a key may be shown although nothing is known about its document. A name
// with a digit is not, since nearly every generated secret has one.
func IsFieldName(key string) bool { return fieldName.MatchString(key) }

var (
	longWord   = regexp.MustCompile(`[A-Za-z0-9]{16,}`)
	base64Word = regexp.MustCompile(`(?:^|[\s=:])[A-Za-z0-9+][A-Za-z0-9+/]{31,}`)
)

// LooksGenerated reports whether a value holds a long word with digits in it, as keys and passwords do.
// An image's digest is none.
func LooksGenerated(value string) bool {
	value, _, _ = strings.Cut(value, "@sha256:")
	hasManyCapitals := func(word string) bool { return countOf(unicode.IsUpper, word) > len(word)/4 }
	isRandom := func(word string) bool {
		digits := countOf(unicode.IsDigit, word)
		return digits >= 3 || digits > 0 && hasManyCapitals(word)
	}
	return slices.ContainsFunc(longWord.FindAllString(value, -1), isRandom) || slices.ContainsFunc(base64Word.FindAllString(value, -1), hasManyCapitals)
}

func countOf(is func(rune) bool, word string) (count int) {
	for _, r := range word {
		if is(r) {
			count++
		}
	}
	return count
}
