package installer

import (
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// TrialApp is the app label of a trial pod. No Service, guard, budget or monitor selects it.
const TrialApp = "scheduler-trial"

// OpenShift reserves this port for the recovery sidecar, which never opens it.
const (
	trialHost = "127.0.0.1"
	trialPort = 11443
)

// trialPod is the scheduler's container of a static pod, as an ordinary pod that the installer's
// pod owns. It serves on another port, and stands by in the running scheduler's election.
func (in *installation) trialPod(static, owner *corev1.Pod, joins election) *corev1.Pod {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name:            "trial-" + strings.TrimPrefix(owner.Name, "installer-"),
			Labels:          map[string]string{"app": TrialApp},
			Annotations:     static.Annotations,
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Pod", Name: owner.Name, UID: owner.UID}},
		},
		Spec: *static.Spec.DeepCopy(),
	}
	spec := &pod.Spec
	spec.NodeName, spec.RestartPolicy = in.flags.NodeName, corev1.RestartPolicyNever
	spec.InitContainers, spec.Containers = nil, spec.Containers[:1]
	// A static pod has no token. The account is named because it is known to exist.
	spec.ServiceAccountName, spec.AutomountServiceAccountToken = owner.Spec.ServiceAccountName, new(false)
	// The kubelet ends the trial even if the installer, the operator and the API server are all gone.
	spec.ActiveDeadlineSeconds = new(int64((in.limits.ready + maxRecovery).Seconds()))
	// The swap waits for the trial to end, and a standby has nothing to finish.
	spec.TerminationGracePeriodSeconds = new(int64(5))
	// Admission fills this in from the class, and refuses any other value.
	spec.Priority = nil

	scheduler := &spec.Containers[0]
	// The last of a repeated flag wins, so no override can undo these.
	scheduler.Args = slices.Concat(scheduler.Args, joins.flags(), []string{"--bind-address=" + trialHost, "--secure-port=" + strconv.Itoa(trialPort)})
	scheduler.Ports, scheduler.StartupProbe, scheduler.LivenessProbe = nil, nil, nil
	scheduler.TerminationMessagePolicy = corev1.TerminationMessageFallbackToLogsOnError
	scheduler.ReadinessProbe = &corev1.Probe{
		ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{
			Scheme: corev1.URISchemeHTTPS, Host: trialHost, Port: intstr.FromInt32(trialPort), Path: "readyz",
		}},
		// With the prompts, a trial that is never ready fails fewer than 20 probes.
		PeriodSeconds: 15, TimeoutSeconds: 10,
	}
	return pod
}
