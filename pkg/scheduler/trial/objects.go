package trial

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

const (
	// canaryApp is the app label of a trial's canary. No Service, guard, budget or monitor selects it.
	canaryApp = "scheduler-canary"

	// port is reserved by OpenShift for the recovery sidecar, which never opens it.
	port = 11443
	// leaseName is one that kube-scheduler's role allows in every namespace.
	leaseName = "kube-scheduler"
	// priorityClass is the one for OpenShift's own pods for which a kubelet evicts nothing.
	priorityClass  = "openshift-user-critical"
	serviceAccount = "openshift-kube-scheduler-sa"
	ownConfig      = "trial/config.yaml"
	// deadline, after the time that it has to be ready, has the kubelet end a trial whose operator is gone. It
	// includes the image's pull.
	deadline = 14 * time.Minute
)

// objects are what one trial creates. The Secret and the pod have its name, and so has its default profile.
type objects struct {
	config trialConfig
	secret *corev1.Secret
	pod    *corev1.Pod
	// canaries has one for each profile, and that of default-scheduler first.
	canaries []canary
}

type canary struct {
	*corev1.Pod
	// profile is the name that its profile has outside the trial.
	profile string
}

// objects takes the trial's node, and those that a canary may choose from.
func (s setup) objects(name, node string, choice []string) objects {
	files := maps.Clone(s.files)
	if !s.namesRecoveryToken() {
		maps.DeleteFunc(files, func(path, _ string) bool { return strings.HasPrefix(path, scheduler.RecoveryToken.Folder()+"/") })
	}
	config := newTrialConfig(s.files[scheduler.Config.Path(scheduler.ConfigKey)], name)
	files[ownConfig] = config.text
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"app": scheduler.TrialApp}}, Immutable: new(true), Data: map[string][]byte{}}
	var items []corev1.KeyToPath
	for i, path := range slices.Sorted(maps.Keys(files)) {
		key := "file-" + strconv.Itoa(i)
		secret.Data[key], items = []byte(files[path]), append(items, corev1.KeyToPath{Key: key, Path: path})
	}
	o := objects{config: config, secret: secret, pod: s.trialPod(name, node, items)}
	for _, profile := range config.profiles {
		o.canaries = append(o.canaries, canary{s.canary(profile.inTrial, choice), profile.name})
	}
	return o
}

// podOf returns an ordinary pod with one container.
func (s setup) podOf(name, app string, container corev1.Container) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"app": app}, Annotations: maps.Clone(s.pod.Annotations)},
		Spec: corev1.PodSpec{
			Containers: []corev1.Container{container}, RestartPolicy: corev1.RestartPolicyNever,
			HostNetwork: true, Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}}, PriorityClassName: priorityClass,
			// A static pod has no token either.
			ServiceAccountName: serviceAccount, AutomountServiceAccountToken: new(false),
			ActiveDeadlineSeconds: new(int64((deadline + s.readyWithin).Seconds())), TerminationGracePeriodSeconds: new(int64(2)),
		},
	}
}

// trialPod runs the scheduler's container. Its files come from the API, where the static pod's come from the node.
func (s setup) trialPod(name, node string, files []corev1.KeyToPath) *corev1.Pod {
	container := s.container()
	// The last of a repeated flag wins, so no override can undo these.
	container.Args = slices.Concat(container.Args, []string{
		"--leader-elect-resource-namespace=" + scheduler.OperatorNamespace, "--leader-elect-resource-name=" + leaseName,
		"--secure-port=" + strconv.Itoa(port), "--config=" + scheduler.ResourceDir + "/" + ownConfig,
	})
	container.Ports = []corev1.ContainerPort{{ContainerPort: port, HostPort: port}}
	container.StartupProbe, container.LivenessProbe = nil, nil
	container.TerminationMessagePolicy = corev1.TerminationMessageFallbackToLogsOnError
	// As the real probe does, this one goes to the node's address. So it fails for a wrong bind-address.
	container.ReadinessProbe = &corev1.Probe{
		ProbeHandler:  corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Scheme: corev1.URISchemeHTTPS, Port: intstr.FromInt32(port), Path: "readyz"}},
		PeriodSeconds: 15, TimeoutSeconds: 10,
	}

	pod := s.podOf(name, scheduler.TrialApp, container)
	pod.Spec.NodeName = node
	for _, mount := range container.VolumeMounts {
		volume := corev1.Volume{Name: mount.Name}
		switch mount.MountPath {
		case scheduler.ResourceDir:
			volume.Secret = &corev1.SecretVolumeSource{SecretName: name, Items: files}
		case scheduler.CertDir:
			volume.Projected = certificates()
		default:
			volume.EmptyDir = &corev1.EmptyDirVolumeSource{}
		}
		pod.Spec.Volumes = append(pod.Spec.Volumes, volume)
	}
	return pod
}

// certificates are optional, so that a missing one gives the scheduler's error and not a pod that never starts.
func certificates() *corev1.ProjectedVolumeSource {
	var sources []corev1.VolumeProjection
	for _, name := range certSecrets {
		secret := &corev1.SecretProjection{LocalObjectReference: corev1.LocalObjectReference{Name: name}, Optional: new(true)}
		for _, key := range []string{corev1.TLSCertKey, corev1.TLSPrivateKeyKey} {
			secret.Items = append(secret.Items, corev1.KeyToPath{Key: key, Path: "secrets/" + name + "/" + key})
		}
		sources = append(sources, corev1.VolumeProjection{Secret: secret})
	}
	return &corev1.ProjectedVolumeSource{Sources: sources}
}

// canary is a pod for one of the trial's profiles to bind. It asks for control-plane nodes, which have the image already.
// With only one to choose from, the scheduler would run no scoring plugin.
func (s setup) canary(name string, nodes []string) *corev1.Pod {
	pod := s.podOf(name+"-canary", canaryApp, corev1.Container{
		Name: "canary", Image: s.container().Image, ImagePullPolicy: corev1.PullIfNotPresent, Command: []string{"/bin/bash", "-c", "exit 0"},
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
		Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{
			corev1.ResourceCPU: resource.MustParse("1m"), corev1.ResourceMemory: resource.MustParse("5Mi"),
		}},
	})
	pod.Spec.SchedulerName = name
	var anyOf corev1.NodeSelector
	for _, node := range nodes {
		// A field takes only one value.
		anyOf.NodeSelectorTerms = append(anyOf.NodeSelectorTerms, corev1.NodeSelectorTerm{MatchFields: []corev1.NodeSelectorRequirement{
			{Key: metav1.ObjectNameField, Operator: corev1.NodeSelectorOpIn, Values: []string{node}},
		}})
	}
	pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &anyOf}}
	return pod
}
