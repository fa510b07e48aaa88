// Package recert stages what the tool of that name does to a stopped cluster, when OpenShift's lifecycle-agent
// makes an image of it and installs that elsewhere.
//
// As the real tool does, it edits etcd and the files directly, so no validation applies and no writer is recorded.
// It finds certificates, keys and tokens by scanning, and has no list of the objects that hold them.
package recert

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Cluster is one of which only etcd runs.
type Cluster struct {
	EtcdURL string
	// Paths are the files and folders to scan.
	Paths []string
	// Skip, if set, names places to leave as they are, to stage a tool that misses one. A place is the path of a
	// file, or a key of etcd. For a value of a ConfigMap or Secret, it is as in /registry/secrets/NAMESPACE/NAME/KEY.
	Skip func(place string) bool
}

// Expire is the pass that makes the image. It renews every key, token and certificate, and each certificate has just expired.
func Expire(ctx context.Context, cluster Cluster) error {
	return withStore(cluster, func(s store) error { return renew(ctx, s.rewrite, Move{}, endingAt(time.Now().Add(-time.Second))) })
}

// Install is the pass at the new site. It renews everything again, with each certificate valid for its whole lifetime
// from now on. It then makes the move, and deletes the objects that describe the cluster's last run.
func Install(ctx context.Context, cluster Cluster, move Move) error {
	return withStore(cluster, func(s store) error {
		if err := renew(ctx, s.rewrite, move, startingAt(time.Now())); err != nil {
			return err
		}
		if err := s.rewrite(ctx, move.edit); err != nil {
			return err
		}
		resources := []string{"pods", "events", "leases"}
		if move.replacesNodes() {
			// This is etcd's name for Nodes.
			resources = append(resources, "minions")
		}
		return s.deleteAll(ctx, resources)
	})
}

func withStore(cluster Cluster, use func(store) error) error {
	s, err := openStore(cluster)
	if err != nil {
		return fmt.Errorf("connecting to etcd: %w", err)
	}
	return errors.Join(use(s), s.etcd.Close())
}
