//go:build !long

package controlplane

const long = false
