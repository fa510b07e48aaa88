package rollout

import (
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/operator/events"
)

const resourcesMissing = "RequiredInstallerResourcesMissing"

// WithoutRepeats returns a recorder for library-go's installer controller. That controller warns of
// missing resources at every sync, so 20 times in the first seconds of an install, and OpenShift's CI
// allows an event no more than that. This recorder repeats the warning only after an hour.
func WithoutRepeats(recorder events.Recorder) events.Recorder {
	return &sparingRecorder{Recorder: recorder}
}

// sparingRecorder needs no lock, since the controller has one worker.
type sparingRecorder struct {
	events.Recorder
	said string
	at   time.Time
}

func (r *sparingRecorder) WithComponentSuffix(suffix string) events.Recorder {
	return WithoutRepeats(r.Recorder.WithComponentSuffix(suffix))
}

func (r *sparingRecorder) Warningf(reason, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if reason == resourcesMissing {
		if message == r.said && time.Since(r.at) < time.Hour {
			return
		}
		r.said, r.at = message, time.Now()
	}
	r.Warning(reason, message)
}
