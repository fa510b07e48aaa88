package semantic

// hunk is a run from[fromStart:fromEnd] that gives way to to[toStart:toEnd].
type hunk struct{ fromStart, fromEnd, toStart, toEnd int }

// align returns the runs in which two lists differ; none only if they are equal.
// It is linear, at the price of not always finding the shortest edit: at a
// mismatch it skips ahead on the side where a match is nearer.
func align(fromItems, toItems []string) []hunk {
	from, to := intern(fromItems, toItems)
	for len(from) > 0 && len(to) > 0 && from[len(from)-1] == to[len(to)-1] {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	start := 0
	for start < len(from) && start < len(to) && from[start] == to[start] {
		start++
	}
	inFrom, inTo := indexPositions(from, start), indexPositions(to, start)

	var hunks []hunk
	for i, j := start, start; i < len(from) || j < len(to); i, j = i+1, j+1 {
		h := hunk{fromStart: i, toStart: j}
		for i < len(from) && j < len(to) && from[i] != to[j] {
			insertions, kept := inTo.distance(from[i], j)
			removals, old := inFrom.distance(to[j], i)
			if !kept || (old && removals < insertions) {
				i++
			} else {
				j++
			}
		}
		if i == len(from) || j == len(to) {
			i, j = len(from), len(to)
		}
		h.fromEnd, h.toEnd = i, j
		if i > h.fromStart || j > h.toStart {
			hunks = append(hunks, h)
		}
	}
	return hunks
}

// positions lists where each item occurs, in ascending order.
type positions map[int][]int

func indexPositions(items []int, start int) positions {
	p := make(positions, len(items)-start)
	for i := start; i < len(items); i++ {
		p[items[i]] = append(p[items[i]], i)
	}
	return p
}

// distance says how far after start the item next occurs. It forgets earlier
// positions, so start must never decrease.
func (p positions) distance(item, start int) (int, bool) {
	remaining := p[item]
	for len(remaining) > 0 && remaining[0] < start {
		remaining = remaining[1:]
	}
	if len(remaining) == 0 {
		delete(p, item)
		return 0, false
	}
	p[item] = remaining
	return remaining[0] - start, true
}

// intern numbers the items of two lists alike, so that aligning them costs the
// same for long items as for short ones.
func intern(from, to []string) (fromIDs, toIDs []int) {
	ids := map[string]int{}
	number := func(items []string) []int {
		numbers := make([]int, len(items))
		for i, item := range items {
			if ids[item] == 0 {
				ids[item] = len(ids) + 1
			}
			numbers[i] = ids[item]
		}
		return numbers
	}
	return number(from), number(to)
}
