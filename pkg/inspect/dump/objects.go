package dump

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Object is a pointer to an API type.
type Object[T any] interface {
	*T
	metav1.Object
	runtime.Object
}

// Each gives use each sound object of a stem, once. whole says that there are no others. gaps says why
// not, and quotes nothing: a damaged file may hold a secret anywhere.
func Each[T any, P Object[T]](d Dump, stem Stem, kind string, filter Filter, use func(*T)) (whole bool, gaps []string) {
	return each[T, P](d, stem, kind, reader{filter: filter}, use)
}

func each[T any, P Object[T]](d Dump, stem Stem, kind string, r reader, use func(*T)) (whole bool, gaps []string) {
	if !d.Has(stem) {
		return false, []string{fmt.Sprintf("the dump has no %ss: %s.yaml is absent", kind, stem)}
	}
	seen := sets.New[string]()
	for _, f := range d.files[stem] {
		if seen.Has(f.object) {
			continue
		}
		count := 0
		if err := f.objects(r, func(document []byte) error {
			item := P(new(T))
			err := kjson.Unmarshal(document, item)
			found := item.GetObjectKind().GroupVersionKind().Kind
			isOtherKind := found != "" && found != kind
			if err != nil || item.GetName() == "" || isOtherKind {
				return errNotWhole(kind)
			}
			count++
			if !seen.Has(item.GetName()) {
				use(item)
			}
			if len(d.files[stem]) > 1 {
				seen.Insert(item.GetName())
			}
			return nil
		}); err != nil {
			gaps = append(gaps, fmt.Sprintf("%s is damaged (%v); %d %ss in it could be read", f.name, err, count, kind))
		}
	}
	return !d.cutShort && gaps == nil, gaps
}

func errNotWhole(kind string) error { return fmt.Errorf("an entry is not a whole %s", kind) }

func (f file) objects(r reader, use func(document []byte) error) error {
	return f.read(func(text io.Reader) error { return eachObject(text, r, use) })
}

// ErrNotCollected says that a dump has no file for an object's kind and namespace.
var ErrNotCollected = errors.New("the dump has no")

// ErrDamaged says that the file which should hold an object cannot be read to its end.
var ErrDamaged = errors.New("is damaged")

// Get makes a Dump a lookup.Source.
func (d Dump) Get(_ context.Context, ref lookup.Ref, blank runtime.Object) (runtime.Object, error) {
	if !d.Has(StemOf(ref)) {
		return nil, fmt.Errorf("%w %s.yaml", ErrNotCollected, StemOf(ref))
	}
	if document, ok := d.gotten.Load(ref); ok && kjson.Unmarshal(document.([]byte), blank) == nil {
		return blank, nil
	}
	var damage error
	if d.cutShort {
		damage = errors.New("the dump is cut short")
	}
	mentions := func(entry []byte) []byte {
		if bytes.Contains(entry, []byte(ref.Name)) {
			return entry
		}
		return nil
	}
	for _, f := range d.files[StemOf(ref)] {
		found := false
		err := f.objects(reader{filter: mentions}, func(document []byte) error {
			var object metav1.PartialObjectMetadata
			if kjson.Unmarshal(document, &object) != nil || object.Name == "" {
				return errNotWhole("object")
			}
			if found || object.Name != ref.Name {
				return nil
			}
			if kjson.Unmarshal(document, blank) != nil {
				return errNotWhole("object")
			}
			found = true
			d.gotten.Store(ref, bytes.Clone(document))
			return nil
		})
		if found {
			return blank, nil
		} else if err != nil {
			damage = fmt.Errorf("%s %w (%w)", f.name, ErrDamaged, err)
		}
	}
	return nil, cmp.Or[error](damage, apierrors.NewNotFound(schema.GroupResource{Group: ref.Group, Resource: ref.Resource}, ref.Name))
}
