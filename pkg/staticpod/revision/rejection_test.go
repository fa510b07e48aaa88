package revision

import (
	"slices"
	"testing"
)

func TestWhichCausesARejectionHoldsOnTo(t *testing.T) {
	level, port := Cause{Field: "logLevel", To: "Debug"}, Cause{Field: "port", To: "--secure_port=x"}
	otherPort := Cause{Field: "port", To: "--secure_port=1"}
	for message, test := range map[string]struct{ suspects, afterNewPort []Cause }{
		"unknown flag: --secure_port":                          {[]Cause{port}, []Cause{otherPort}},
		`invalid argument "x" for "--secure-port" flag: no`:    {[]Cause{port}, nil},
		`invalid argument "x" for "-p, --secure-port" flag: a`: {[]Cause{port}, nil},
		"unknown flag: --of-a-new-release":                     {[]Cause{level, port}, []Cause{level}},
		"not ready after 60 s":                                 {[]Cause{level, port}, []Cause{level}},
	} {
		r := Rejection{Error: message}
		r.Causes = r.Suspects([]Cause{level, port})
		if left := r.StillAmong([]Cause{level, otherPort}); !slices.Equal(r.Causes, test.suspects) || !slices.Equal(left, test.afterNewPort) {
			t.Errorf("%s blames %v, and then %v", message, r.Causes, left)
		}
	}
}
