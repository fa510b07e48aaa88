//go:build long

package controlplane

// long turns samples into full runs, under `make test-long`.
const long = true
