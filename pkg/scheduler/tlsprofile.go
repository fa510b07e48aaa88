package scheduler

import (
	"errors"
	"fmt"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	"github.com/openshift/library-go/pkg/operator/configobserver"
	"github.com/openshift/library-go/pkg/operator/configobserver/apiserver"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/apimachinery/pkg/runtime"
)

// tlsProfileFlags asks library-go's observer about the APIServer itself. What the same observer
// writes to observedConfig may be stale or absent, and would roll twice.
func tlsProfileFlags(apiServer *configv1.APIServer) ([]string, error) {
	if apiServer == nil {
		apiServer = &configv1.APIServer{}
	}
	observed, errs := apiserver.ObserveTLSSecurityProfile(fixedListers{apiServer: apiServer}, silentRecorder{}, nil)
	var config struct {
		ServingInfo configv1.ServingInfo `json:"servingInfo"`
	}
	if err := errors.Join(append(errs, runtime.DefaultUnstructuredConverter.FromUnstructured(observed, &config))...); err != nil {
		return nil, fmt.Errorf("apiservers.config.openshift.io/cluster: spec.tlsSecurityProfile: %w", err)
	}

	var flags []string
	if suites := config.ServingInfo.CipherSuites; len(suites) > 0 {
		flags = append(flags, "--tls-cipher-suites="+strings.Join(suites, ","))
	}
	if version := config.ServingInfo.MinTLSVersion; version != "" {
		flags = append(flags, "--tls-min-version="+version)
	}
	return flags, nil
}

// fixedListers shows the observer one APIServer. The observer calls none of the embedded methods.
type fixedListers struct {
	configobserver.Listers
	apiServer *configv1.APIServer
}

func (l fixedListers) APIServerLister() configlisters.APIServerLister {
	return fixedLister{apiServer: l.apiServer}
}

type fixedLister struct {
	configlisters.APIServerLister
	apiServer *configv1.APIServer
}

func (l fixedLister) Get(string) (*configv1.APIServer, error) { return l.apiServer, nil }

// silentRecorder drops the "changed" events that the observer sends whenever it starts from nothing.
type silentRecorder struct{ events.Recorder }

func (silentRecorder) Eventf(string, string, ...any) {}
