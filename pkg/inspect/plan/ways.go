package plan

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// planEveryWay plans the files as each tool that may manage them would apply them, and returns the gravest plan.
func (c *cluster) planEveryWay(ctx context.Context) (Plan, error) {
	if err := c.checkNamespaces(); err != nil {
		return Plan{}, err
	}
	likeliest := newOverlay(c, apply.Way{})
	first, err := c.planOneWay(ctx, likeliest)
	if err != nil {
		return Plan{}, err
	}
	gravest, notes := first, []string(nil)
	ways := likeliest.otherWays
	for i := 0; i < len(ways); i++ {
		files := newOverlay(c, ways[i])
		p, err := c.planOneWay(ctx, files)
		if err != nil {
			inThatWay := func(err error) error { return fmt.Errorf("with %s: %w. %s", ways[i], err, howToSettle(ways[i])) }
			if f, isFault := errors.AsType[fault](err); isFault {
				return Plan{}, faultIn(f.object, f.ref, inThatWay(f.why))
			}
			return Plan{}, inThatWay(err)
		}
		if p.Action != first.Action {
			notes = append(notes, fmt.Sprintf("the answer depends on who applies the files: %s would give %s, and otherwise it is %s. %s",
				ways[i], p.Action.inWords(), first.Action.inWords(), howToSettle(ways[i])))
		}
		if p.Action.isGraverThan(gravest.Action) {
			gravest = p
		}
		ways = append(ways, beyond(files.otherWays, ways)...)
	}
	gravest.Notes = append(gravest.Notes, notes...)
	return gravest, nil
}

func (a Action) inWords() string {
	return map[Action]string{Nothing: "no revision", Revision: "a revision", Refused: "a refusal"}[a]
}

func howToSettle(way apply.Way) string {
	const clientSide = "--server-side=false"
	switch way.Verb {
	case apply.ServerSide:
		return fmt.Sprintf("To settle it, pass --server-side --field-manager=%s, or %s", mask.Line(way.Manager, 128), clientSide)
	case apply.AsSoleOwner:
		return fmt.Sprintf("The object has no managedFields to show who owns what. To settle it, spell out every field, or pass %s", clientSide)
	default:
		return fmt.Sprintf("The live object shows that Argo CD may do that. To settle it, pass --server-side or %s", clientSide)
	}
}

func (c *cluster) checkNamespaces() error {
	for _, k := range kind.All() {
		for _, input := range k.Refs {
			if err := c.checkNamespaceOf(input); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkNamespaceOf refuses an input's namesake without a namespace. A sync would put it in its own, which only -n can tell us.
func (c *cluster) checkNamespaceOf(input lookup.Ref) error {
	if c.NamespaceGiven || input == scheduler.KubeconfigSourceRef {
		return nil
	}
	for _, object := range c.Files.Objects {
		isNamesake := object.Namespace == "" && object.Unresolved == nil && object.Ref(input.Namespace) == input
		if isNamesake && object.Ref(c.Namespace) != input {
			why := fmt.Errorf("it names no namespace, and in %s it would count; pass the namespace with -n", input.Namespace)
			return faultIn(object, input, why)
		}
	}
	return nil
}
