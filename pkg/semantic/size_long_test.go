//go:build long

package semantic

const secretSamples = 15
