package certrecovery

import (
	"testing"

	certificatesv1 "k8s.io/api/certificates/v1"
)

// Today's API server admits these three conditions only with status True, so it cannot stage all of this.
func TestOnlyATrueConditionCountsAndARefusalOutranksAnApproval(t *testing.T) {
	type conditions = []certificatesv1.CertificateSigningRequestCondition
	for want, has := range map[reason]conditions{
		pending:  {{Type: "Approved", Status: "False"}, {Type: "Denied", Status: "Unknown"}, {Type: "Failed"}, {Type: "Issued", Status: "True"}},
		approved: {{Type: "Failed", Status: "False"}, {Type: "Approved", Status: "True"}},
		failed:   {{Type: "Approved", Status: "True"}, {Type: "Failed", Status: "True"}},
		denied:   {{Type: "Approved", Status: "True"}, {Type: "Denied", Status: "True"}},
	} {
		if got := answerOf(&request{Status: certificatesv1.CertificateSigningRequestStatus{Conditions: has}}); got.reason != want {
			t.Errorf("%+v gives %s, want %s", has, got.reason, want)
		}
	}
}
