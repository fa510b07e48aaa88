// Package connect gives a command kubectl's connection flags.
package connect

import (
	"context"
	"errors"
	"time"

	operatorclient "github.com/openshift/client-go/operator/clientset/versioned/typed/operator/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/evidence"
)

// Flags returns kubectl's flags, without those of its cache.
func Flags() *genericclioptions.ConfigFlags {
	flags := genericclioptions.NewConfigFlags(true)
	flags.CacheDir = nil
	return flags
}

// Cluster holds the clients for one cluster.
type Cluster struct {
	Core      corev1client.CoreV1Interface
	Operators operatorclient.OperatorV1Interface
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
	var c Cluster
	if c.Core, err = corev1client.NewForConfig(config); err == nil {
		c.Operators, err = operatorclient.NewForConfig(config)
	}
	return c, err
}

// Evidence reads the scheduler's evidence as it is now, without the events.
func (c Cluster) Evidence(ctx context.Context) (evidence.Evidence, error) {
	return evidence.FromCluster(ctx, c.Core, c.Operators.KubeSchedulers(), time.Now())
}
