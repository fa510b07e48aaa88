package mask

import (
	"regexp"
	"slices"
	"strings"
)

// The ways in which text gives a value a name. Each match ends where the value starts.
var (
	// namedValue is name=value, --name value, "name": value, or name: value where that starts a line or a
	// header. Each form has the name as its group.
	namedValue = regexp.MustCompile(`([\w.-]*\w)=|\B(--?\w(?:[\w.-]*\w)?)["']?(?:\s|\\\n)+|["']([\w.-]+)\\?["']\s*:\s*|(?:^|[\n"'])[ \t]*(\w[\w.-]*):[ \t]+|\b(\w+-[\w-]+):[ \t]+`)
	// alwaysSecret is an HTTP header that holds a credential, a query parameter that may, and curl's user.
	alwaysSecret = regexp.MustCompile(`(?i:\b(?:authorization|cookie|x-[\w-]*(?:token|key|secret|auth)):\s*)|\bBearer\s+|` +
		`(?i:[?&][\w.-]*(?:token|key|secret|pass|pwd|auth|sig|cred)[\w.-]*=)|\bcurl\s(?:[^\n]*?\s)?(?:-u|--user)[\s=]*`)
)

// hints are the words of which every match above has one. The patterns are slow on a long text.
var hints = []string{"token", "secret", "pass", "pw", "cred", "key", "auth", "cookie", "session", "dsn", "bearer", "sig", "curl"}

// findCredential returns where the value of the first credential starts.
func findCredential(text string) (start int, found bool) {
	lower := strings.ToLower(text)
	if !slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(lower, hint) }) {
		return 0, false
	}
	start = len(text)
	if match := alwaysSecret.FindStringIndex(text); match != nil {
		start = match[1]
	}
	for _, match := range namedValue.FindAllStringSubmatchIndex(text[:start], -1) {
		name := string(namedValue.ExpandString(nil, "$1$2$3$4$5", text, match))
		before, value := text[:match[0]], text[match[1]:]
		// After "=" comes a value: it can be a header, but --controllers=-tokencleaner has no second flag.
		afterEquals, isFlag, isHeader := strings.HasSuffix(before, "="), match[4] >= 0, match[10] >= 0
		isListItem := isFlag && afterEquals && !strings.HasPrefix(name, "--")
		isProse := isHeader && !afterEquals
		if isListItem || isProse {
			continue
		}
		// In a setting inside one argument, such as --options=a=1,secret=x, spaces belong to the value.
		inArgument := strings.HasPrefix(text, "-") && !strings.ContainsAny(before, " \t\n\"'")
		if before != "" && !inArgument {
			value = innerValue(before[len(before)-1], value)
		}
		if IsCredential(name, value) {
			return match[1], match[1] < len(text)
		}
	}
	return start, start < len(text)
}

// valueEnd is what follows a value in a script or a list: the next flag, command or line.
var valueEnd = regexp.MustCompile(`[,;]\s|\s*\n|[ \t]+[-\\"&;|)]`)

// innerValue returns the value that starts the rest of a longer text, without its quotes. beforeName is
// the byte before the value's name. It only serves to tell a harmless value, so a piece that is too long
// for one will do.
func innerValue(beforeName byte, rest string) string {
	rest = rest[:min(len(rest), 1000)]
	// Inside quotes nothing ends a value. They open before the value, or before its name.
	quoted := strings.TrimLeft(rest, `\"'`)
	if quoted != rest || beforeName == '"' || beforeName == '\'' {
		if end := closingQuote.FindStringIndex(quoted); end != nil {
			return quoted[:end[0]]
		}
		return rest
	}
	if end := valueEnd.FindStringIndex(rest); end != nil {
		return rest[:end[0]]
	}
	return rest
}

var closingQuote = regexp.MustCompile(`\\?["'](?:$|[\s,;)}\]])`)

var (
	// secretWord makes a credential of any name that holds it, unless the name ends as aboutWord does.
	secretWord = regexp.MustCompile(`(?i)token|secret|passw(or)?d|passphrase|credential|apikey`)
	// lastWord does so only at the end of a name: --authorization-mode is no credential.
	lastWord  = regexp.MustCompile(`(?i:pwd|[_.-]key|(?:^|[_.-])(?:pw|(?:db|pg)?pass|auth|authorization|bearer|cookie|session|dsn))$|[a-z](?:Key|Pass|Auth|Cookie)$`)
	aboutWord = regexp.MustCompile(`(?i:[_.-](?:file|path|dir|name|namespace|ttl|timeout|expiration|version|secrets))$|[a-z](?:File|Path|Name|Seconds)$`)
	// harmlessValue is a switch, an empty list, or files in a system folder.
	harmlessValue = regexp.MustCompile(`^(?:true|false|\[\]|/(?:etc|var|run|usr|opt|tmp)/[\w./,:${}-]+)$`)
	// featureGate is a setting such as ServiceAccountTokenJTI=true, perhaps the first of a list.
	featureGate = regexp.MustCompile(`^[A-Z]+[a-z][A-Za-z0-9]*=(?:true|false)(?:,|$)`)
)

// IsCredential reports whether a setting's name suggests a credential, and its whole value is not a path or a switch.
func IsCredential(name, value string) bool {
	suggestsOne := lastWord.MatchString(name) || secretWord.MatchString(name) && !aboutWord.MatchString(name)
	return suggestsOne && !harmlessValue.MatchString(value) && !featureGate.MatchString(name+"="+value)
}

var (
	// userinfoStart ends where a URL's user starts, or holds it in its group if the address has no scheme.
	userinfoStart = regexp.MustCompile(`://|(?:^|["=])([\w.%-]+):/?[^\s/]|=([\w.%-]+):/?\s|([\w.%-]+):[^\s@/]+@`)
	// notAHost follows an "@" in an image's name and in a shell's "$@", and signerTime in the name of one of OpenShift's signers.
	notAHost   = regexp.MustCompile(`^(?:sha256:|["}\]]|$)`)
	signerTime = regexp.MustCompile(`^\d{9,}\b`)
)

// startsHost reports whether what follows the "@" at this index may be a host.
func startsHost(text string, at int) bool {
	rest := text[at+1:]
	if digits := signerTime.FindString(rest); digits != "" {
		word := text[strings.LastIndexAny(text[:at], " \t\n")+1 : at]
		return strings.Contains(word, "://") || hostGoesOn.MatchString(rest[len(digits):])
	}
	return !notAHost.MatchString(rest)
}

var hostGoesOn = regexp.MustCompile(`^[-.:]\w`)

// findUserinfo returns the span from the start of the first URL's user to the last "@" before a host.
func findUserinfo(text string) (start, end int, found bool) {
	end = strings.LastIndexByte(text, '@')
	for end >= 0 && !startsHost(text, end) {
		end = strings.LastIndexByte(text[:end], '@')
	}
	if end < 0 {
		return 0, 0, false
	}
	match := userinfoStart.FindStringSubmatchIndex(text[:end+1])
	if match == nil {
		return 0, 0, false
	}
	for group := range slices.Chunk(match[2:], 2) {
		if group[0] >= 0 {
			return group[0], end, true
		}
	}
	return match[1], end, true
}
