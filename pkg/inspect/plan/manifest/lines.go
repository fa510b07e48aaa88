package manifest

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
)

// This file knows what a line of a script is for, as far as its words show that.

var (
	// looks matches a command that changes nothing and runs nothing: a linter, a test of other code, a message.
	looks = regexp.MustCompile(`(?:^|[\s@/])(\w*-?lint|shellcheck|shfmt|prettier|pytest|mypy|ruff|flake8|black|kubeconform|kubeval|conftest|` +
		`checkov|trivy|mkdocs|chmod)\s|^[\s@]*(echo|printf|print|ls)\b[^|>$` + "`" + `]*$`)
	// command is one of those on a line.
	command = regexp.MustCompile(`[^\n;&]+`)
	// lists matches the fields in which a linter or a CI job is given the files that concern it.
	lists = regexp.MustCompile(`(?i)ignore|exclude|^paths$|^changes$`)

	// setter matches what may hand a value to a later command. Its group is the variable, if that is known.
	setter = regexp.MustCompile(`(?m)^[\s@]*(?:(?:\.|source|-?include)\s|(?:export\s+|local\s+|readonly\s+)?(\w+)\s*[:?+]?=)|GITHUB_ENV`)
	// applies and alters match what a command may do with a manifest.
	applies = regexp.MustCompile(`\b(apply|create|replace|process|kustomize|helm|argocd|flux)\b|^\s*\S+\s*$`)
	alters  = regexp.MustCompile(`\b(delete|sed|yq|jq|perl|awk|patch)\b`)

	pythonImport  = regexp.MustCompile(`^\s*(?:from|import)\s+\.*([\w.]+)`)
	makeWithValue = regexp.MustCompile(`=.*\bmake\b|\bmake\b.*=`)
	assignment    = regexp.MustCompile(`^([\w"-]+)\s*=\s*`)

	// siblings says for some tools which files they read with any one.
	siblings = map[string]string{".tf": "./*.tf ./*.tfvars", ".cue": "./*.cue"}
	// freeForm has the extensions of the languages in which indentation means nothing, outside a block of text.
	freeForm = strings.Fields(".sh .bash .zsh .env .tf .tfvars .hcl .jsonnet .libsonnet .cue")
)

// linesOf returns the lines that say something, each whole. It adds the files that a tool reads without a path.
func linesOf(name string, text []byte) (lines []any) {
	extension := extensionOf(name)
	isFree := slices.Contains(freeForm, extension) && !slices.ContainsFunc([]string{"<<", "|||", `"""`}, func(block string) bool {
		return bytes.Contains(text, []byte(block))
	})
	var whole strings.Builder
	for line := range meaningfulLines(text) {
		if isFree {
			line = strings.TrimSpace(line)
		}
		if isFree && (extension == ".hcl" || strings.HasPrefix(extension, ".tf")) {
			line = assignment.ReplaceAllString(line, "$1 = ")
		}
		if whole.WriteString(line); strings.HasSuffix(line, `\`) {
			continue
		}
		if module := pythonImport.FindStringSubmatch(line); module != nil && extension == ".py" {
			whole.WriteString(" " + path.Clean(strings.ReplaceAll(module[1], ".", "/")) + ".py")
		}
		lines = append(lines, whole.String())
		whole.Reset()
	}
	return append(lines, whole.String(), siblings[extension])
}

// isOtherJob reports whether a field of a CI file is a job. One job does not steer another.
func isOtherJob(key string, field any) bool {
	job, _ := field.(map[string]any)
	return !strings.HasPrefix(key, ".") && (job["steps"] != nil || job["script"] != nil)
}
