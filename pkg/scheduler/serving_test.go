package scheduler

import (
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	certutil "k8s.io/client-go/util/cert"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
)

func TestANodeCertThatIsNotRenewedIsReportedAndKept(t *testing.T) {
	// It is valid for a year.
	cert, key, err := certutil.GenerateSelfSignedCertKey("node", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	in := healthyInputs(t)
	in.Operator.Annotations = map[string]string{options.NodeServingCert.Annotation(): "enabled"}
	in.NodeCert = &corev1.Secret{Data: map[string][]byte{"tls.crt": cert, "tls.key": key}}
	for months, overdue := range map[int]bool{5: false, 7: true, 13: true} {
		in.Now = time.Now().AddDate(0, months, 0)
		if unmet := fmt.Sprint(UnmetOptions(in)); strings.Contains(unmet, "overdue") != overdue || !UsesNodeCert(Render(in).Objects[Pod]) {
			t.Errorf("after %d months: %s", months, unmet)
		}
	}
}
