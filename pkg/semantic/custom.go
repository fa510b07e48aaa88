package semantic

import (
	"fmt"
	"reflect"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// NewTypedRule returns the rule for a configuration file that its program decodes strictly into the API type T.
// Call it while a package is initialized, and once for each name.
//
// The rule applies no defaults, so a default that is spelt out differs from none, and so does an empty list.
// A difference names an item of a list by its field "name", or else by one of the nameFields.
// An added or removed object that is too long to show whole is reported field by field.
func NewTypedRule[T runtime.Object](name string, version schema.GroupVersion, addToScheme func(*runtime.Scheme) error, nameFields ...string) Rule {
	rule, decoder := Rule(name), strictDecoder(version, addToScheme)
	if readers[rule] != nil || rule.isBytes() {
		panic(fmt.Sprintf("the rule %q exists already", name))
	}
	readers[rule] = func(value []byte) (*node, error) {
		document, err := recognise(value)
		if err != nil {
			return nil, err
		}
		object, err := decode[T](decoder, document)
		if err != nil {
			return nil, err
		}
		meaning, err := converter{nameFields: nameFields}.convert(reflect.ValueOf(object))
		if err != nil {
			return nil, err
		}
		meaning.itemised = true
		return meaning, nil
	}
	return rule
}
