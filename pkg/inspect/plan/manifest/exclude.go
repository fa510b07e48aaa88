package manifest

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// pattern is a value of --exclude. As in .gitignore, one without a slash matches a name at any depth.
type pattern struct {
	names      []string
	isAnchored bool
}

func namesIn(text string) []string { return strings.Split(path.Clean(filepath.ToSlash(text)), "/") }

func patternsOf(texts []string) (patterns []pattern, err error) {
	for _, text := range texts {
		p := pattern{names: namesIn(text), isAnchored: strings.Contains(strings.TrimRight(filepath.ToSlash(text), "/"), "/")}
		for _, name := range p.names {
			if _, err := path.Match(name, ""); err != nil {
				return nil, fmt.Errorf("--exclude %q: %w", text, err)
			}
		}
		patterns = append(patterns, p)
	}
	return patterns, nil
}

// leads reports whether a pattern's names match the first names of a path.
func leads(pattern, names []string) bool {
	switch {
	case len(pattern) == 0:
		return true
	case len(names) == 0:
		return false
	case pattern[0] == "**":
		return leads(pattern[1:], names) || leads(pattern, names[1:])
	}
	matches, _ := path.Match(pattern[0], names[0])
	return matches && leads(pattern[1:], names[1:])
}

// isExcluded also notes the path for the output.
func (s *side) isExcluded(at spot) bool {
	shown := s.excludedAs(at)
	if shown != "" {
		s.excluded = append(s.excluded, shown)
	}
	return shown != ""
}

// excludedAs returns an excluded path as the user knows it, and is empty for any other.
func (s *side) excludedAs(at spot) string {
	if len(s.patterns) == 0 {
		return ""
	}
	// What is left out of the new side must be left out of the old one, or it would count as deleted.
	paths := []string{at.path}
	if s.checkout != "" {
		paths = []string{filepath.Join(s.checkout, at.place)}
	} else if s.isOld {
		for _, applied := range slices.Concat(s.Files, s.Kustomizations) {
			paths = append(paths, filepath.Join(applied, at.place))
		}
	}
	spellings := [][]string{namesIn(at.place)}
	for _, path := range paths {
		if !filepath.IsAbs(path) {
			path = filepath.Join(s.cwd, path)
		}
		rel, _ := filepath.Rel(s.cwd, path)
		spellings = append(spellings, namesIn(path), namesIn(rel))
	}
	isExcluded := slices.ContainsFunc(s.patterns, func(p pattern) bool {
		return slices.ContainsFunc(spellings, func(names []string) bool { return leads(p.names, names) }) ||
			!p.isAnchored && leads(append([]string{"**"}, p.names...), spellings[0])
	})
	if !isExcluded {
		return ""
	} else if s.checkout == "" {
		return s.show(at.path)
	}
	shown, _ := filepath.Rel(s.cwd, paths[0])
	return shown
}
