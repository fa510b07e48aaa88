package staticpod

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const maxCauseBytes = 400

var (
	// errorLine starts an error as cobra, klog in text or JSON, and the Go runtime print it. With WatchListClient on,
	// client-go logs a refused connection as information.
	errorLine = regexp.MustCompile(`^(?:[Ee]rror: |[EF]\d{4} [^\]]*\] |I\d{4} [^\]]*\] "watch-list failed|\{"ts":.*"err":)|^(panic|fatal error): `)
	errValue  = regexp.MustCompile(`\berr(?:=|":)("(?:[^"\\]|\\.)*")`)
	logEntry  = regexp.MustCompile(`^(?:[IWEF]\d{4} |\{"ts":|goroutine \d)`)
	// errBlock is klog's form of a value with several lines.
	errBlock = regexp.MustCompile(`(?s)err=<\n(.*?)\n >`)
)

// LastError returns the last error in a log as one safe line, or "" if the log holds none.
func LastError(log string) string {
	log = errBlock.ReplaceAllStringFunc(log, func(block string) string {
		return "err=" + strconv.Quote(strings.Join(strings.Fields(errBlock.FindStringSubmatch(block)[1]), " "))
	})
	lines := strings.Split(log, "\n")
	for i, line := range slices.Backward(lines) {
		start := errorLine.FindStringSubmatch(line)
		if start == nil {
			continue
		}
		if value := errValue.FindStringSubmatch(line); value != nil {
			if unquoted, err := strconv.Unquote(value[1]); err == nil {
				return mask.Line(strings.TrimSpace(unquoted), maxCauseBytes)
			}
		}
		// A secret with a line break is known only by the lines that follow.
		text := strings.Join(append([]string{line}, untilNextEntry(lines[i+1:])...), "\n")
		if isPanic := start[1] != ""; !isPanic {
			text = text[len(start[0]):]
		}
		first, _, _ := strings.Cut(mask.Secrets(text), "\n")
		return mask.Line(strings.TrimSpace(first), maxCauseBytes)
	}
	return ""
}

func untilNextEntry(lines []string) []string {
	if next := slices.IndexFunc(lines, logEntry.MatchString); next >= 0 {
		return lines[:next]
	}
	return lines
}

// Cause says in one safe line why a container does not run. It is "" for a container that runs and
// has never exited.
func (o Operand) Cause(container corev1.ContainerStatus) string {
	var cause string
	if exit := LastExit(container); exit != nil {
		cause = ExitCause(exit)
	} else if waiting := container.State.Waiting; waiting != nil {
		cause = mask.Line(strings.TrimSuffix(waiting.Reason+": "+waiting.Message, ": "), maxCauseBytes)
	}
	if cause == "" || container.Name == o.Container {
		return cause
	}
	return fmt.Sprintf("container %s: %s", mask.Line(container.Name, 63), cause)
}

// Crash returns the failure of the revision that a node's pod runs, if that pod keeps exiting and the
// revision has never counted as the node's current one. Otherwise it returns nil.
func (o Operand) Crash(node string, currentRevision int32, pod *corev1.Pod) *revision.Failure {
	worst, exits := MostExits(pod)
	keepsExiting := exits >= 2 && worst.State.Running == nil
	if !keepsExiting || RevisionOf(pod) <= currentRevision {
		return nil
	}
	return &revision.Failure{Kind: revision.Crashed, Node: node, Cause: o.Cause(worst)}
}

// ExitCause says in one safe line why a container ended. It reads the termination message, which
// holds the end of the container's log.
func ExitCause(exit *corev1.ContainerStateTerminated) string {
	code := fmt.Sprintf("it exited with code %d (%s)", exit.ExitCode, mask.Line(exit.Reason, 40))
	// After a signal, the errors in the log are not why it ended. klog exits with 255.
	if exit.ExitCode > 128 && exit.ExitCode < 255 {
		return code
	}
	if cause := LastError(exit.Message); cause != "" {
		return cause
	}
	return cmp.Or(mask.LastLine(exit.Message, maxCauseBytes), code)
}
