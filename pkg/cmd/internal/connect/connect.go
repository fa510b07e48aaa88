// Package connect gives a command kubectl's connection flags.
package connect

import (
	"context"
	"errors"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned/typed/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Flags returns kubectl's flags, without those of its cache.
func Flags() *genericclioptions.ConfigFlags {
	flags := genericclioptions.NewConfigFlags(true)
	flags.CacheDir = nil
	return flags
}

// Cluster holds the clients for one cluster.
type Cluster struct {
	Host      string
	Core      corev1client.CoreV1Interface
	operators operatorclient.OperatorV1Interface
}

// To makes the clients, but no request.
func To(flags *genericclioptions.ConfigFlags) (Cluster, error) {
	// kubectl would fall back to localhost:8080, and blame a refused connection.
	config, err := flags.ToRawKubeConfigLoader().ClientConfig()
	if clientcmd.IsEmptyConfig(err) || err == nil && config.Host == clientcmd.ClusterDefaults.Server && *flags.APIServer == "" {
		return Cluster{}, errors.New("no cluster is configured: set KUBECONFIG, or pass --kubeconfig or --from-dir")
	} else if err != nil {
		return Cluster{}, err
	}
	// A report takes some twenty requests, and client-go would spread them over seconds.
	config.QPS = -1
	// From level 8 on, client-go logs the body of each response, and some are Secrets.
	if klog.V(8).Enabled() {
		_ = new(klog.Level).Set("7")
	}
	c := Cluster{Host: mask.Secrets(config.Host)}
	if c.Core, err = corev1client.NewForConfig(config); err == nil {
		c.operators, err = operatorclient.NewForConfig(config)
	}
	return c, err
}

// Evidence reads an operator's evidence as it is now, without the events.
func (c Cluster) Evidence(ctx context.Context, of evidence.Component) (evidence.Evidence, error) {
	get := func(ctx context.Context, _ string, _ metav1.GetOptions) (*operatorv1.KubeScheduler, error) {
		operator := &operatorv1.KubeScheduler{}
		_, err := lookup.API(c.Core.RESTClient()).Get(ctx, of.Ref(), operator)
		return operator, err
	}
	return evidence.FromCluster(ctx, c.Core, of, get, time.Now())
}

// Watches returns the starters of a watch on each kind that tells of an operator's rollout.
func (c Cluster) Watches(of evidence.Component) []func(context.Context, metav1.ListOptions) (watch.Interface, error) {
	operator := func(ctx context.Context, _ metav1.ListOptions) (watch.Interface, error) {
		return c.operators.RESTClient().Get().Resource(of.Resource).Param("watch", "true").Watch(ctx)
	}
	return []func(context.Context, metav1.ListOptions) (watch.Interface, error){operator, c.Core.Pods(of.Namespace).Watch, c.Core.ConfigMaps(of.Namespace).Watch}
}
