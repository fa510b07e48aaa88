package history

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

// Moment is a time that may depend on when the evidence was collected. The zero value sets no limit.
type Moment struct {
	text  string
	exact time.Time
	// wholeDay says that exact is a date without a time.
	wholeDay bool
	// ago counts back from the evidence's time, and clock on from the start of its day. One of the three is set.
	ago, clock *time.Duration
}

var days = regexp.MustCompile(`^(\d{1,5})d`)

// Set makes a Moment a flag's value. A time without a zone is in UTC, as in every report.
func (m *Moment) Set(text string) error {
	*m = Moment{text: text}
	spelt := strings.Replace(strings.TrimSuffix(text, " UTC"), " ", "T", 1)
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if at, err := time.Parse(layout, spelt); err == nil {
			m.exact, m.wholeDay = at.UTC(), layout == time.DateOnly
			return nil
		}
	}
	for _, layout := range []string{time.TimeOnly, "15:04"} {
		if at, err := time.Parse(layout, spelt); err == nil {
			m.clock = new(at.Sub(at.Truncate(24 * time.Hour)))
			return nil
		}
	}
	hours := days.ReplaceAllStringFunc(text, func(d string) string { return fmt.Sprint(24*evidence.Number(strings.TrimSuffix(d, "d")), "h") })
	if ago, err := time.ParseDuration(hours); err == nil && ago >= 0 {
		m.ago = &ago
		return nil
	}
	return errors.New(`write a time such as 09:35 or "2021-08-03 09:35", or a duration such as 90m or 2d`)
}

func (m *Moment) String() string { return m.text }

// Type names the flag's value in the help.
func (m *Moment) Type() string { return "time" }

// IsSet is false for the zero value.
func (m *Moment) IsSet() bool { return m.text != "" }

func (m *Moment) on(day, now time.Time) time.Time {
	switch {
	case m.ago != nil:
		return now.Add(-*m.ago)
	case m.clock != nil:
		return day.Add(*m.clock)
	default:
		return m.exact
	}
}
