package staticpod

import (
	"regexp"
	"strconv"

	corev1 "k8s.io/api/core/v1"
)

var installerName = regexp.MustCompile(`^installer-(\d{1,9})-(?:retry-(\d{1,9})-)?(.+)$`)

// Installer is what the name of an installer pod says.
type Installer struct {
	Revision int32
	// Retry is 0 for the first try.
	Retry int
	Node  string
}

// ParseInstallerName reads a name as library-go's installer controller writes it.
func ParseInstallerName(name string) (Installer, bool) {
	m := installerName.FindStringSubmatch(name)
	if m == nil {
		return Installer{}, false
	}
	// Nine digits always fit, and no digits give 0.
	revision, _ := strconv.Atoi(m[1])
	retry, _ := strconv.Atoi(m[2])
	return Installer{int32(revision), retry, m[3]}, true
}

// InstallerOf reads an installer pod. It reports false for any other pod.
func InstallerOf(pod *corev1.Pod) (Installer, bool) {
	installer, ok := ParseInstallerName(pod.Name)
	return installer, ok && pod.Labels["app"] == "installer"
}
