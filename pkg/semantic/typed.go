package semantic

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
)

// converter turns a decoded API object into nodes. It walks the Go value since
// marshalling would lose distinctions, such as an empty list against none.
type converter struct {
	// omitEmpty drops the empty lists and maps that an encoder would drop.
	omitEmpty bool
	// nameFields identify an item of a list that has no field "name".
	nameFields []string
	// adjust, if set, sees each struct field that is present, innermost first.
	// It may change the node, or return nil to drop it.
	adjust func(field string, n *node) (*node, error)
}

func (c converter) convert(v reflect.Value) (*node, error) {
	switch v.Kind() {
	case reflect.String:
		return textNode(v.String()), nil
	case reflect.Bool, reflect.Int, reflect.Int32, reflect.Int64, reflect.Float32:
		return literalNode(fmt.Sprint(v)), nil
	case reflect.Pointer, reflect.Slice, reflect.Map:
		if v.IsNil() {
			return literalNode("null"), nil
		}
	}
	switch v.Kind() {
	case reflect.Pointer:
		return c.convert(v.Elem())
	case reflect.Slice:
		return c.convertSlice(v)
	case reflect.Map:
		return c.convertMap(v)
	case reflect.Struct:
		return c.convertStruct(v)
	default:
		return nil, fmt.Errorf("a field of type %s, which cannot be compared", v.Type())
	}
}

func (c converter) convertSlice(v reflect.Value) (*node, error) {
	if v.Type().Elem().Kind() == reflect.Uint8 {
		return dataNode(v.Bytes()), nil
	}
	n := &node{kind: list}
	for i := range v.Len() {
		item, err := c.convert(v.Index(i))
		if err != nil {
			return nil, err
		}
		n.items = append(n.items, item)
	}
	return n, nil
}

// dataNode holds binary data, which in these APIs is certificates or a key.
func dataNode(data []byte) *node {
	n := textNode(string(data))
	n.shown, n.public = describeCertificates(data)
	if !n.public {
		n.seal()
	}
	return n
}

func (c converter) convertMap(v reflect.Value) (*node, error) {
	if v.Type().Key().Kind() != reflect.String {
		return nil, fmt.Errorf("a field of type %s, which cannot be compared", v.Type())
	}
	n := &node{kind: mapping, fields: make(map[string]*node, v.Len())}
	for key, value := range v.Seq2() {
		child, err := c.convert(value)
		if err != nil {
			return nil, err
		}
		n.fields[key.String()] = child
	}
	return n, nil
}

func (c converter) convertStruct(v reflect.Value) (*node, error) {
	if layoutOf(v.Type()).encodesItself && v.CanInterface() {
		return c.convertMarshaler(v.Interface().(json.Marshaler))
	}
	n := &node{kind: record, fields: map[string]*node{}}
	if err := c.addFields(n, v); err != nil {
		return nil, err
	}
	for _, key := range append(slices.Clone(c.nameFields), "name") {
		if name := n.fields[key]; name != nil {
			n.name = name.value
		}
	}
	return n, nil
}

func (c converter) convertMarshaler(value json.Marshaler) (*node, error) {
	if extension, ok := value.(runtime.RawExtension); ok {
		if extension.Object != nil {
			return c.convert(reflect.ValueOf(extension.Object))
		}
		return readRawJSON(extension.Raw)
	}
	// Quantities, durations, times and ports have a canonical encoding.
	encoded, err := value.MarshalJSON()
	if err != nil {
		return nil, errors.New("a value that cannot be encoded")
	}
	return readRawJSON(encoded)
}

func (c converter) addFields(n *node, v reflect.Value) error {
	for i, field := range layoutOf(v.Type()).fields {
		value := v.Field(i)
		if value.IsZero() {
			continue
		}
		if field.inline {
			if err := c.addFields(n, value); err != nil {
				return err
			}
			continue
		}
		child, err := c.convertField(value, field.omitEmpty)
		if err == nil && child != nil && c.adjust != nil {
			child, err = c.adjust(field.name, child)
		}
		if err != nil {
			return err
		}
		if child != nil && n.fields[field.name] != nil {
			return fmt.Errorf("two fields named %s in type %s, which cannot be compared", field.name, v.Type())
		}
		if child != nil {
			n.fields[field.name] = child
		}
	}
	return nil
}

// convertField returns nil for a field that means what its absence means. A
// pointer never does: emptyDir: {} and runAsUser: 0 are not nothing.
func (c converter) convertField(v reflect.Value, taggedOmitEmpty bool) (*node, error) {
	n, err := c.convert(v)
	if err != nil {
		return nil, err
	}
	switch v.Kind() {
	case reflect.Slice, reflect.Map:
		if c.omitEmpty && taggedOmitEmpty && v.Len() == 0 {
			return nil, nil
		}
	case reflect.Struct:
		if len(n.fields) > 0 {
			break
		}
		zero, err := c.convert(reflect.Zero(v.Type()))
		if err != nil || equal(n, zero) {
			return nil, err
		}
	}
	return n, nil
}

// layout is what a struct type's tags and methods say about its JSON form.
type layout struct {
	encodesItself bool
	fields        []fieldLayout
}

type fieldLayout struct {
	name              string
	inline, omitEmpty bool
}

// layouts caches a *layout for each reflect.Type.
var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if cached, ok := layouts.Load(t); ok {
		return cached.(*layout)
	}
	l := &layout{encodesItself: t.Implements(reflect.TypeFor[json.Marshaler]())}
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		inline := field.Anonymous && name == "" && field.Type.Kind() == reflect.Struct
		if name == "" || name == "-" {
			name = field.Name
		}
		l.fields = append(l.fields, fieldLayout{
			name: name, inline: inline, omitEmpty: strings.Contains(options, "omitempty"),
		})
	}
	layouts.Store(t, l)
	return l
}
