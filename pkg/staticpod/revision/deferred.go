package revision

import (
	"crypto/x509"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// Urgent leaves out the differences that can wait for the next real change: those of a CA bundle that
// differs only in certificates that have expired, or that it held as spares.
func (s State) Urgent(differences []semantic.Difference, copies, wanted Objects) []semantic.Difference {
	needed := slices.Clone(differences)
	for _, resource := range s.Resources {
		for key, rule := range resource.Rules {
			concerns := func(d semantic.Difference) bool { return d.Resource == resource.String() && d.Key == key }
			if rule != semantic.CABundle || !slices.ContainsFunc(needed, concerns) {
				continue
			}
			before, after := s.unexpired(copies[resource.ID].Data[key]), s.unexpired(wanted[resource.ID].Data[key])
			dropped := semantic.Without(before, slices.Concat(after, s.Snapshot.Spare))
			if len(before) > 0 && len(after) > 0 && len(dropped)+len(semantic.Without(after, before)) == 0 {
				needed = slices.DeleteFunc(needed, concerns)
			}
		}
	}
	return needed
}

// unexpired returns the valid certificates of a bundle, or nil if the bundle cannot be read with certainty.
func (s State) unexpired(bundle string) []*x509.Certificate {
	certificates, err := semantic.Certificates([]byte(bundle))
	if err != nil || semantic.Check(semantic.CABundle, []byte(bundle)) != nil {
		return nil
	}
	return semantic.Unexpired(certificates, s.Now)
}
