// Package connect gives a command kubectl's connection flags.
package connect

import (
	"context"
	"errors"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/dynamic"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Flags returns kubectl's flags, without those of its cache. They are read anew for each connection.
func Flags() *genericclioptions.ConfigFlags {
	flags := genericclioptions.NewConfigFlags(false)
	flags.CacheDir = nil
	return flags
}

// Cluster holds the clients for one cluster.
type Cluster struct {
	Host    string
	Core    corev1client.CoreV1Interface
	Dynamic dynamic.Interface
}

// To makes the clients, but no request.
func To(flags *genericclioptions.ConfigFlags) (Cluster, error) {
	// kubectl would fall back to localhost:8080, and blame a refused connection.
	config, err := flags.ToRawKubeConfigLoader().ClientConfig()
	fellBack := err == nil && config.Host == clientcmd.ClusterDefaults.Server && *flags.APIServer == ""
	if clientcmd.IsEmptyConfig(err) || fellBack {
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
	c.Core, err = corev1client.NewForConfig(config)
	if err == nil {
		c.Dynamic, err = dynamic.NewForConfig(config)
	}
	return c, err
}

// Evidence reads an operator's evidence as it is now, without the events.
func (c Cluster) Evidence(ctx context.Context, of evidence.Component) (evidence.Evidence, error) {
	return evidence.FromCluster(ctx, c.Core, lookup.API(c.Dynamic), of, time.Now())
}

// Watches returns the starters of a watch on each kind that tells of an operator's rollout.
func (c Cluster) Watches(of evidence.Component) []func(context.Context, metav1.ListOptions) (watch.Interface, error) {
	return []func(context.Context, metav1.ListOptions) (watch.Interface, error){of.Ref().Client(c.Dynamic).Watch, c.Core.Pods(of.Namespace).Watch, c.Core.ConfigMaps(of.Namespace).Watch}
}
