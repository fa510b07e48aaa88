package lab

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	auditv1 "k8s.io/apiserver/pkg/apis/audit/v1"
)

const (
	auditLogFile    = "audit.log"
	auditPolicyFile = "audit-policy.yaml"

	// The operator is user "operator" as a process, and its service account in a pod.
	operatorAccount  = "system:serviceaccount:" + OperatorNamespace + ":openshift-kube-scheduler-operator"
	sidecarAccount   = "system:serviceaccount:" + OperandNamespace + ":localhost-recovery-client"
	installerAccount = "system:serviceaccount:" + OperandNamespace + ":installer-sa"
	auditedUsers     = `["` + operatorUser + `", "` + operatorAccount + `", "` + sidecarAccount + `", "` + installerAccount + `"]`

	// Each request is logged once: a watch when it opens, any other when it ends.
	auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
- {level: Metadata, users: ` + auditedUsers + `, verbs: [watch], omitStages: [ResponseComplete]}
- {level: Metadata, users: ` + auditedUsers + `}
- {level: None}
`
)

// Request is one call to the API server. Resource is empty for a path such as /version.
type Request struct {
	// Time is when the server received it.
	Time        time.Time
	Verb        string
	Resource    string
	Subresource string
	Namespace   string
	Name        string
	// Code is the HTTP status of the answer.
	Code int
	URI  string
	// BySidecar marks a request from a sidecar of a scheduler pod.
	BySidecar bool
}

// OperatorRequests is every request of the operator, its sidecars and its installers so far, in the order of their answers.
func (c *Cluster) OperatorRequests() ([]Request, error) { return ReadRequests(c.Dir) }

// ReadRequests is OperatorRequests for a process that did not start the lab in dir.
func ReadRequests(dir string) ([]Request, error) {
	log, err := os.ReadFile(filepath.Join(dir, auditLogFile))
	if err != nil {
		return nil, fmt.Errorf("reading the audit log: %w", err)
	}
	var requests []Request
	// The server may be in the middle of the last line.
	for line := range bytes.Lines(log[:bytes.LastIndexByte(log, '\n')+1]) {
		var event auditv1.Event
		if err := json.Unmarshal(line, &event); err != nil {
			return nil, fmt.Errorf("decoding line %d of the audit log: %w", len(requests)+1, err)
		}
		request := Request{Time: event.RequestReceivedTimestamp.Time, Verb: event.Verb, URI: event.RequestURI, BySidecar: event.User.Username == sidecarAccount}
		if ref := event.ObjectRef; ref != nil {
			request.Resource, request.Subresource = ref.Resource, ref.Subresource
			request.Namespace, request.Name = ref.Namespace, ref.Name
		}
		if event.ResponseStatus != nil {
			request.Code = int(event.ResponseStatus.Code)
		}
		requests = append(requests, request)
	}
	return requests, nil
}
