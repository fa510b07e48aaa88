package clients

import (
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
)

// ConfigMapFollower caches one ConfigMap whose name changes at run time. It watches only the name
// that it was last asked for. It serves as an informer for library-go's controller factory.
type ConfigMapFollower struct {
	client    kubernetes.Interface
	namespace string
	done      <-chan struct{}

	mu       sync.Mutex
	handlers []cache.ResourceEventHandler
	name     string
	informer cache.SharedIndexInformer
	stop     context.CancelFunc
	// syncBy ends the waiting, so that a watch that never starts does not slow every Get.
	syncBy time.Time
}

// FollowConfigMap returns a follower that watches until done is closed.
func (c *Clients) FollowConfigMap(namespace string, done <-chan struct{}) *ConfigMapFollower {
	return &ConfigMapFollower{client: c.Kube, namespace: namespace, done: done, stop: func() {}}
}

// Get returns the ConfigMap, or a NotFound error. A new name moves the watch and waits for it, so
// that an empty cache never passes for a missing object. The empty name ends the watch and gives nil.
func (f *ConfigMapFollower) Get(ctx context.Context, name string) (*corev1.ConfigMap, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if name != f.name {
		if err := f.follow(name); err != nil {
			return nil, err
		}
	}
	if name == "" {
		return nil, nil
	}
	ctx, cancel := context.WithDeadline(ctx, f.syncBy)
	defer cancel()
	if !f.informer.HasSynced() && !cache.WaitForCacheSync(ctx.Done(), f.informer.HasSynced) {
		return nil, fmt.Errorf("the watch on configmap %s/%.100q has not started; check that the operator may read it", f.namespace, name)
	}
	return corev1listers.NewConfigMapLister(f.informer.GetIndexer()).ConfigMaps(f.namespace).Get(name)
}

func (f *ConfigMapFollower) follow(name string) error {
	f.stop()
	f.name, f.informer = "", nil
	if name == "" {
		return nil
	}
	informer := namedConfigMap(f.client, f.namespace, name)
	for _, handler := range f.handlers {
		if _, err := informer.AddEventHandler(handler); err != nil {
			return err
		}
	}
	ctx, stop := context.WithCancel(wait.ContextForChannel(f.done))
	f.name, f.informer, f.stop, f.syncBy = name, informer, stop, time.Now().Add(10*time.Second)
	go informer.RunWithContext(ctx)
	return nil
}

// AddEventHandler adds a handler to each later watch. Call it before the first Get.
func (f *ConfigMapFollower) AddEventHandler(handler cache.ResourceEventHandler) (cache.ResourceEventHandlerRegistration, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.handlers = append(f.handlers, handler)
	return nil, nil
}

// HasSynced is always true, since Get does the waiting.
func (f *ConfigMapFollower) HasSynced() bool { return true }
