package dump

import (
	"bytes"
	"crypto/sha256"
)

// EachSharing is Each for ConfigMaps and Secrets. Most of a revision's copies repeat those of the one before,
// so each data block is parsed once, and the objects that have it share the result. Nobody may change that.
func EachSharing[T any, P Object[T], Data any](d Dump, stem Stem, kind string, data func(*T) *Data, use func(*T)) (whole bool, gaps []string) {
	known := map[[sha256.Size]byte]Data{}
	// finish, if set, is for the entry that is being read.
	var finish func(*T)
	filter := func(entry []byte) []byte {
		start, end := dataBlock(entry)
		sum := sha256.Sum256(entry[start:end])
		if parsed, isKnown := known[sum]; isKnown {
			finish = func(item *T) { *data(item) = parsed }
			return append(entry[:start], entry[end:]...)
		}
		if start < end && !mayHaveAlias(entry[start:end]) {
			finish = func(item *T) { known[sum] = *data(item) }
		}
		return entry
	}
	return each[T, P](d, stem, kind, reader{filter: filter, done: func() { finish = nil }}, func(item *T) {
		if finish != nil {
			finish(item)
		}
		use(item)
	})
}

// dataBlock finds the key "data" of an entry, with all that is indented below it. Without one, it is empty.
func dataBlock(entry []byte) (start, end int) {
	const key = "\ndata:\n"
	if start = bytes.Index(entry, []byte(key)) + 1; start == 0 && !bytes.HasPrefix(entry, []byte(key[1:])) {
		return 0, 0
	}
	end = start + len(key[1:])
	for line := range bytes.Lines(entry[end:]) {
		if line[0] != ' ' && line[0] != '\n' {
			break
		}
		end += len(line)
	}
	return start, end
}

// mayHaveAlias finds a block whose meaning may depend on the rest of its entry, or the other way round.
func mayHaveAlias(block []byte) bool {
	return bytes.Contains(block, []byte(": *")) || bytes.Contains(block, []byte(": &"))
}
