package revision

import (
	"bytes"
	"crypto/x509"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// withoutExpiry leaves out the differences of each CA bundle that differs only in expired
// certificates. Those verify nothing, so they can wait for the next real change.
func (s State) withoutExpiry(differences []semantic.Difference, copies, wanted Objects) []semantic.Difference {
	if len(differences) == 0 {
		return nil
	}
	needed := slices.Clone(differences)
	for _, resource := range s.Resources {
		for key, rule := range resource.Rules {
			concerns := func(d semantic.Difference) bool { return d.Resource == resource.String() && d.Key == key }
			if rule != semantic.CABundle || !slices.ContainsFunc(needed, concerns) {
				continue
			}
			before, after := s.unexpired(copies[resource.ID].Data[key]), s.unexpired(wanted[resource.ID].Data[key])
			if len(before) > 0 && bytes.Equal(before, after) {
				needed = slices.DeleteFunc(needed, concerns)
			}
		}
	}
	return needed
}

// unexpired returns the valid certificates of a bundle in a fixed order, or nil if the bundle cannot
// be read with certainty.
func (s State) unexpired(bundle string) []byte {
	certificates, err := semantic.Certificates([]byte(bundle))
	if err != nil || semantic.Check(semantic.CABundle, []byte(bundle)) != nil {
		return nil
	}
	certificates = semantic.Unexpired(certificates, s.Now)
	slices.SortFunc(certificates, func(a, b *x509.Certificate) int { return bytes.Compare(a.Raw, b.Raw) })
	var joined []byte
	for _, certificate := range slices.CompactFunc(certificates, (*x509.Certificate).Equal) {
		joined = append(joined, certificate.Raw...)
	}
	return joined
}
