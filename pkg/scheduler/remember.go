package scheduler

import "k8s.io/utils/lru"

// remembering wraps a parser, whose results must then not be modified. While a setting is held, every sync
// reads the same few pods and kubeconfigs several times.
func remembering[T any](parse func(text string) T) func(string) T {
	const texts, longest = 16, 32 << 10
	parsed := lru.New(texts)
	return func(text string) T {
		if result, known := parsed.Get(text); known {
			return result.(T)
		}
		result := parse(text)
		if len(text) <= longest {
			parsed.Add(text, result)
		}
		return result
	}
}
