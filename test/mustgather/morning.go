package mustgather

import (
	"fmt"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// IngressCA is the name to give Morning's second CA, so that it counts as the ingress's.
const IngressCA = "ingress-operator@1614850000"

// Morning returns the dump of a cluster with three nodes, on which three things happened. An upgrade began
// at 08:10, and etcd's first revision for it failed. At 09:28 a new ingress CA rolled three components.
// During that, one kube-controller-manager ran out of memory while another was down.
func Morning(serverCA, ingressCA string) map[string]string {
	at := func(hour, minute, second int) time.Time {
		return time.Date(2021, 3, 4, hour, minute, second, 0, time.UTC)
	}
	installed, taken := Start.AddDate(0, 0, -12), at(10, 12, 0)
	files := TakenAt(taken)
	for i, of := range evidence.Components {
		h := NewHistory(of, serverCA, "master-0", "master-1", "master-2")
		serves, down := time.Duration(0), []time.Duration{62, 34, 95, 21}[i]*time.Second
		if of == evidence.APIServer {
			serves = 130 * time.Second
		}
		h.Revise(installed, fmt.Sprintf("configmap %q not found", of.PodConfigMap().Name))
		h.RollOut(installed, serves, down)
		// Those events have expired.
		h.Events, h.PodEvents = nil, nil

		podChanged, upgraded := of.PodConfigMap().String()+" has changed", []time.Time{at(8, 30, 5), at(8, 30, 0), at(8, 16, 30), at(8, 12, 40)}[i]
		if of.Name == "etcd" {
			h.SetPod("--release=4.8.2-broken", Planted+"-1")
			h.Revise(at(8, 10, 50), podChanged)
			h.fail(0, at(8, 11, 10), "failed to copy: timed out waiting for the condition")
		}
		h.SetPod("--release=4.8.2", Planted+"-1")
		h.Revise(upgraded, podChanged)
		h.RollOut(upgraded, serves, down)

		if of.Name != "etcd" {
			h.Set(bundle, scheduler.CABundleKey, serverCA+ingressCA)
			h.Revise(at(9, 28, 34+i), bundle.String()+" has changed")
			h.RollOut(at(9, 28, 34+i), serves, down)
		}
		if of.Name == "kube-controller-manager" {
			h.runOutOfMemory(0, at(9, 31, 25), 40*time.Second)
		}
		h.StoreSources()
		h.AddTo(files)
	}
	addCluster(files, taken,
		configv1.UpdateHistory{Version: "4.8.2", StartedTime: metav1.NewTime(at(8, 10, 0)), CompletionTime: new(metav1.NewTime(at(8, 48, 0)))},
		configv1.UpdateHistory{Version: "4.7.19", StartedTime: metav1.NewTime(installed), CompletionTime: new(metav1.NewTime(installed.Add(time.Minute)))},
	)
	return files
}

func (h *History) fail(i int, at time.Time, why string) {
	h.begin(i, at)
	node := &h.Operator.Status.NodeStatuses[i]
	node.LastFailedRevision, node.LastFailedRevisionErrors = h.Operator.Status.LatestAvailableRevision, []string{"installer: " + why}
}

func (h *History) runOutOfMemory(i int, at time.Time, down time.Duration) {
	back := metav1.NewTime(at.Add(down))
	for j := range h.Pods[i].Status.Conditions {
		h.Pods[i].Status.Conditions[j].LastTransitionTime = back
	}
	h.Pods[i].Status.ContainerStatuses = []corev1.ContainerStatus{{
		Name: h.Of.Name, Ready: true, RestartCount: 1, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: back}},
		LastTerminationState: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: "OOMKilled", ExitCode: 137, FinishedAt: metav1.NewTime(at)}},
	}}
}

// addCluster takes the versions with the newest first, as a ClusterVersion has them.
func addCluster(files map[string]string, taken time.Time, versions ...configv1.UpdateHistory) {
	save := func(ref lookup.Ref, text string) { files[string(dump.StemOf(ref))+"/"+ref.Name+".yaml"] = text }
	save(scheduler.InfrastructureRef, YAML(configv1.Infrastructure{
		TypeMeta: typeOf(configv1.GroupVersion, "Infrastructure"), ObjectMeta: installed(scheduler.InfrastructureRef),
		Status: configv1.InfrastructureStatus{InfrastructureName: "example-7xk2p", ControlPlaneTopology: configv1.HighlyAvailableTopologyMode},
	}))
	save(scheduler.ClusterVersionRef, YAML(configv1.ClusterVersion{
		TypeMeta: typeOf(configv1.GroupVersion, "ClusterVersion"), ObjectMeta: installed(scheduler.ClusterVersionRef),
		Status: configv1.ClusterVersionStatus{Desired: configv1.Release{Version: versions[0].Version}, History: versions},
	}))
	lease := lookup.Ref{Group: coordinationv1.GroupName, Resource: "leases", Namespace: scheduler.Namespace, Name: scheduler.Name}
	save(lease, YAML(coordinationv1.Lease{
		TypeMeta: typeOf(coordinationv1.SchemeGroupVersion, "Lease"), ObjectMeta: installed(lease),
		Spec: coordinationv1.LeaseSpec{
			HolderIdentity: new("master-1_0b6e5c1e-7f0a-4c55-9d57-2a4f3c8e1b90"), LeaseDurationSeconds: new(int32(137)),
			AcquireTime: new(metav1.NewMicroTime(taken.Add(-39 * time.Minute))), RenewTime: new(metav1.NewMicroTime(taken)),
		},
	}))
}
