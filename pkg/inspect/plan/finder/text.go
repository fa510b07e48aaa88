package finder

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitops"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

const (
	// minText is the length of `kind: Secret`.
	minText = 12
	// maxTexts bounds how many texts, each inside the other, are parsed. Below that, only their words are looked at.
	maxTexts = 16
	// minEncoded is the length of the shortest command in base64.
	minEncoded = 24
	// maxUnpacked bounds what all the compressed texts of one wrapper may grow to.
	maxUnpacked = parse.MaxObjectBytes
)

var (
	kindWord = regexp.MustCompile(`(?i)\bkind\\*["']?\s*[:=]\s*\\*["']?(\w+|\{\{|\$)`)
	// resourceType is how Terraform names a kind.
	resourceType = regexp.MustCompile(`\bresource\s+"kubernetes_(secret|config_map|service_account|deployment)`)
	separator    = regexp.MustCompile(`(?m)^\s*---`)
	writeRequest = regexp.MustCompile(`(?i)\b(patch|put|delete|replace)\b`)
	// escapedBreak is a line break or a tab as printf and JSON spell it.
	escapedBreak = regexp.MustCompile(`\\+[nrt]`)
)

// text searches a string: as commands, as embedded YAML or JSON, and as an encoding of either.
func (s *search) text(text string) {
	if len(text) < minText || s.texts.Has(text) {
		return
	}
	if s.texts == nil {
		s.texts = sets.New[string]()
	}
	// Aliases can repeat one text many times, and again inside that.
	s.texts.Insert(text)
	s.depth++
	defer func() { s.depth-- }()

	s.commands(text)
	s.encoded(text)
	if !strings.ContainsAny(text, ":=") {
		return
	}
	if s.depth <= maxTexts && strings.ContainsAny(text, "\n{[") {
		values, err := parse.Values([]byte(text))
		if err == nil && !slices.ContainsFunc(values, isProse) {
			s.value(values, false)
			return
		}
	}
	s.words(text)
}

// isProse reports that a text was valid YAML only by chance, as a script can be.
func isProse(value any) (is bool) {
	_, is = value.(string)
	parse.EachField(value, func(key string, _ any) { is = is || strings.ContainsAny(key, " \t\"'\\") })
	return is
}

// words goes by words alone: a kind, and beside it the name or the namespace of one of its inputs.
func (s *search) words(text string) {
	if !strings.Contains(text, "ind") && !strings.Contains(text, "IND") && !strings.Contains(text, "kubernetes_") {
		return
	}
	for _, part := range separator.Split(escapedBreak.ReplaceAllString(text, "\n"), -1) {
		named := sets.New[*kind.Kind]()
		isVariable, isPointer := false, false
		for _, match := range kindWord.FindAllStringSubmatch(part, -1) {
			name := match[1]
			isVariable = isVariable || name == "{{" || name == "$"
			isPointer = isPointer || gitops.MayBePointer(name, part)
			if secretMakers[name] != nil {
				name = "Secret"
			}
			named.Insert(kindCalled(name))
		}
		for _, match := range resourceType.FindAllStringSubmatch(part, -1) {
			named.Insert(kindCalled(strings.ReplaceAll(match[1], "_", "")))
		}
		if isPointer {
			s.Pointers = append(s.Pointers, nil)
		}
		var words sets.Set[string]
		for _, k := range kind.All() {
			if named.Has(k) || isVariable && k.IsSingleton() && strings.Contains(part, k.Group+"/") {
				if words == nil {
					words = Words(part)
				}
				s.addAmong(k, words)
			}
		}
	}
}

// requests finds an input's path in a text that may write to it, as with curl.
func (s *search) requests(text string) {
	if !strings.Contains(text, "/v1/") || !writeRequest.MatchString(text) {
		return
	}
	for _, k := range kind.All() {
		for _, ref := range k.Refs {
			path := "/v1/namespaces/" + ref.Namespace + "/" + ref.Resource + "/" + ref.Name
			if k.IsSingleton() {
				path = ref.Group + "/v1/" + ref.Resource
			}
			if strings.Contains(text, path) {
				s.add(Reference{k, ref.Namespace, ref.Name})
			}
		}
	}
}

// encoded searches what a Secret, an Ignition file or a script holds in base64 or in a data URL.
func (s *search) encoded(text string) {
	if len(text) < minEncoded || s.depth > maxTexts {
		return
	}
	if _, data, isURL := strings.Cut(text, ","); isURL && strings.HasPrefix(text, "data:") {
		if plain, err := url.PathUnescape(data); err == nil && plain != data {
			s.text(plain)
		}
	}
	isBase64 := func(r rune) bool {
		return r < utf8.RuneSelf && (r == '+' || r == '/' || unicode.IsLetter(r) || unicode.IsDigit(r))
	}
	// base64(1) breaks its lines.
	if plain, err := base64.StdEncoding.DecodeString(text); err == nil {
		s.decoded(plain)
		return
	}
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isBase64(r) }) {
		if len(run) >= minEncoded {
			plain, _ := base64.RawStdEncoding.DecodeString(run)
			s.decoded(plain)
		}
	}
}

func (s *search) decoded(plain []byte) {
	if bytes.HasPrefix(plain, []byte("\x1f\x8b")) {
		if unpacked, err := gzip.NewReader(bytes.NewReader(plain)); err == nil {
			plain, _ = io.ReadAll(io.LimitReader(unpacked, int64(maxUnpacked-s.unpacked)))
			s.unpacked += len(plain)
			s.IsPartial = s.IsPartial || s.unpacked == maxUnpacked
		}
	}
	if utf8.Valid(plain) {
		s.text(string(plain))
	}
}
