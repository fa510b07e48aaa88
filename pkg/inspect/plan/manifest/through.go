package manifest

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// through returns the other files that make a part differ: its sources that the other side lacks, and the pointers to it.
func (c *comparison) through(p *part, own, other *side) (files []string) {
	if p.stirredBy != "" {
		files = append(files, p.stirredBy)
	}
	if c.sources[other] == nil {
		c.sources[other] = indexSources(other.parts)
	}
	for _, source := range p.sources {
		if len(other.parts) > 0 && !c.sources[other].has(source) {
			files = append(files, own.show(source.path))
		}
	}
	if p.via != nil {
		files = slices.Concat(files, []string{p.via.from.file}, c.through(p.via.from, own, other))
	}
	return slices.DeleteFunc(Distinct(files), func(file string) bool { return file == p.file })
}

// sourceIndex has the digests of a side's sources, by their place and all together.
type sourceIndex struct {
	at  map[string][]digest
	all sets.Set[digest]
}

func indexSources(parts []*part) *sourceIndex {
	index, seen := &sourceIndex{map[string][]digest{}, sets.New[digest]()}, sets.New[*source]()
	for _, p := range parts {
		// The parts of one build share their sources.
		if len(p.sources) == 0 || seen.Has(&p.sources[0]) {
			continue
		}
		seen.Insert(&p.sources[0])
		for _, source := range p.sources {
			index.all.Insert(source.digest)
			if !slices.Contains(index.at[source.place], source.digest) {
				index.at[source.place] = append(index.at[source.place], source.digest)
			}
		}
	}
	return index
}

// has is true for a source that has only moved.
func (x *sourceIndex) has(s source) bool {
	return slices.Contains(x.at[s.place], s.digest) || x.at[s.place] == nil && x.all.Has(s.digest)
}
