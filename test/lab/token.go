package lab

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
)

const tokenRetryInterval = 100 * time.Millisecond

// tokenController stands in for kube-controller-manager's. Its tokens authenticate nobody.
type tokenController struct {
	kube  kubernetes.Interface
	caPEM []byte
	wake  chan struct{}
	stop  func()

	// mu is held for a whole pass, so that a setting applies from the moment it is made.
	mu     sync.Mutex
	held   bool
	pinned string
}

func startTokenController(kube kubernetes.Interface, caPEM []byte, held bool) (*tokenController, error) {
	t := &tokenController{kube: kube, caPEM: caPEM, held: held, wake: make(chan struct{}, 1)}
	informers := []cache.SharedIndexInformer{
		coreinformers.NewFilteredSecretInformer(kube, metav1.NamespaceAll, 0, nil, onlyTokens),
		coreinformers.NewServiceAccountInformer(kube, metav1.NamespaceAll, 0, nil),
	}
	for _, informer := range informers {
		if _, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc:    func(any) { t.poke() },
			UpdateFunc: func(any, any) { t.poke() },
			DeleteFunc: func(any) { t.poke() },
		}); err != nil {
			return nil, fmt.Errorf("starting the token controller: %w", err)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, informer := range informers {
		running.Go(func() { informer.RunWithContext(ctx) })
	}
	running.Go(func() { t.run(ctx) })
	t.stop = func() {
		cancel()
		running.Wait()
	}
	return t, nil
}

func onlyTokens(opts *metav1.ListOptions) {
	opts.FieldSelector = "type=" + string(corev1.SecretTypeServiceAccountToken)
}

func (t *tokenController) hold(held bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.held = held
	t.poke()
}

func (t *tokenController) pin(token string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pinned = token
}

func (t *tokenController) poke() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

func (t *tokenController) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-t.wake:
			if err := t.syncAll(ctx); err != nil {
				time.AfterFunc(tokenRetryInterval, t.poke)
			}
		}
	}
}

// syncAll reads from the server: a stale cache would make it delete the token of a new account.
func (t *tokenController) syncAll(ctx context.Context) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.held {
		return nil
	}
	var opts metav1.ListOptions
	onlyTokens(&opts)
	secrets, err := t.kube.CoreV1().Secrets(metav1.NamespaceAll).List(ctx, opts)
	if err != nil {
		return err
	}
	var errs []error
	for i := range secrets.Items {
		errs = append(errs, t.sync(ctx, &secrets.Items[i]))
	}
	return errors.Join(errs...)
}

func (t *tokenController) sync(ctx context.Context, secret *corev1.Secret) error {
	secrets := t.kube.CoreV1().Secrets(secret.Namespace)
	account, err := t.kube.CoreV1().ServiceAccounts(secret.Namespace).Get(ctx, secret.Annotations[corev1.ServiceAccountNameKey], metav1.GetOptions{})
	missing := apierrors.IsNotFound(err)
	if err != nil && !missing {
		return err
	}
	uid := secret.Annotations[corev1.ServiceAccountUIDKey]
	if uid != "" && (missing || uid != string(account.UID)) {
		return secrets.Delete(ctx, secret.Name, *metav1.NewRVDeletionPrecondition(secret.ResourceVersion))
	}
	if missing || !t.fill(secret) {
		return nil
	}
	secret.Annotations[corev1.ServiceAccountUIDKey] = string(account.UID)
	_, err = secrets.Update(ctx, secret, metav1.UpdateOptions{})
	return err
}

// fill sets the keys that are empty, and reports whether there were any.
func (t *tokenController) fill(secret *corev1.Secret) (changed bool) {
	if secret.Data == nil {
		secret.Data = map[string][]byte{}
	}
	for key, value := range map[string][]byte{
		corev1.ServiceAccountTokenKey:     []byte(cmp.Or(t.pinned, rand.Text())),
		corev1.ServiceAccountRootCAKey:    t.caPEM,
		corev1.ServiceAccountNamespaceKey: []byte(secret.Namespace),
	} {
		if len(secret.Data[key]) == 0 {
			secret.Data[key], changed = value, true
		}
	}
	return changed
}
