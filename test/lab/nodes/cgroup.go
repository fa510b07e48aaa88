//go:build linux

package nodes

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const cgroupRoot = "/sys/fs/cgroup"

// cgroup is the lab's own folder in one hierarchy. All of its containers nest below,
// so that two labs share no folder and each knows what to remove.
type cgroup struct {
	// Controllers names a version 1 hierarchy as /proc/self/cgroup does. It is empty for version 2.
	Controllers string
	MountPoint  string
	// Dir is the folder as the host sees it.
	Dir string
}

func planCgroups(name string) ([]cgroup, error) {
	membership, err := os.ReadFile("/proc/self/cgroup")
	if err != nil {
		return nil, err
	}
	mounts, err := os.ReadFile("/proc/self/mountinfo")
	if err != nil {
		return nil, err
	}
	return placeCgroups(name, string(membership), string(mounts)), nil
}

// placeCgroups nests the lab under the caller's own cgroups, whose limits then hold for it.
// Version 2 gives no controllers to the children of a cgroup that has processes, so there
// the lab goes under the root.
func placeCgroups(name, membership, mountinfo string) []cgroup {
	var groups []cgroup
	for line := range strings.Lines(membership) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		if len(fields) < 3 || fields[1] == "" {
			continue
		}
		if root, point, ok := findHierarchy(mountinfo, fields[1]); ok {
			dir := filepath.Join(point, strings.TrimPrefix(fields[2], root), name)
			groups = append(groups, cgroup{Controllers: fields[1], MountPoint: point, Dir: dir})
		}
	}
	if len(groups) == 0 {
		return []cgroup{{MountPoint: cgroupRoot, Dir: filepath.Join(cgroupRoot, name)}}
	}
	return groups
}

func findHierarchy(mountinfo, controllers string) (root, mountPoint string, ok bool) {
	first, _, _ := strings.Cut(controllers, ",")
	for line := range strings.Lines(mountinfo) {
		before, after, _ := strings.Cut(line, " - ")
		mount, super := strings.Fields(before), strings.Fields(after)
		if len(mount) >= 5 && len(super) >= 3 && super[0] == "cgroup" && strings.HasPrefix(mount[4], cgroupRoot+"/") &&
			slices.Contains(strings.Split(super[2], ","), first) {
			return mount[3], mount[4], true
		}
	}
	return "", "", false
}

// create makes the folder and moves a process into it.
func (c cgroup) create(pid int) error {
	if err := os.Mkdir(c.Dir, 0o755); err != nil {
		return fmt.Errorf("making the lab's cgroup: %w", err)
	}
	// A new cpuset has no CPUs and no memory, and takes no process until it has.
	if slices.Contains(strings.Split(c.Controllers, ","), "cpuset") {
		for _, file := range []string{"cpuset.cpus", "cpuset.mems"} {
			value, err := os.ReadFile(filepath.Join(filepath.Dir(c.Dir), file))
			if err == nil {
				err = os.WriteFile(filepath.Join(c.Dir, file), value, 0)
			}
			if err != nil {
				return fmt.Errorf("setting up the lab's cpuset: %w", err)
			}
		}
	}
	return moveProcess(c.Dir, pid)
}

func moveProcess(dir string, pid int) error {
	if err := os.WriteFile(filepath.Join(dir, "cgroup.procs"), []byte(strconv.Itoa(pid)), 0); err != nil {
		return fmt.Errorf("joining the lab's cgroup: %w", err)
	}
	return nil
}

// mountCgroups hides the host's hierarchies behind ones that are rooted at the lab's folders.
func mountCgroups(groups []cgroup) error {
	if err := mount("tmpfs", cgroupRoot, "tmpfs", 0, "mode=755"); err != nil {
		return err
	}
	if groups[0].Controllers == "" {
		return mountUnified()
	}
	for _, group := range groups {
		options := group.Controllers
		if strings.HasPrefix(options, "name=") {
			options = "none," + options
		}
		if err := os.MkdirAll(group.MountPoint, 0o755); err != nil {
			return err
		}
		if err := mount("cgroup", group.MountPoint, "cgroup", 0, options); err != nil {
			return err
		}
	}
	return nil
}

// mountUnified also moves the lab's two processes into a leaf, so that containers can have controllers.
func mountUnified() error {
	if err := mount("cgroup2", cgroupRoot, "cgroup2", 0, ""); err != nil {
		return err
	}
	leaf := filepath.Join(cgroupRoot, "init")
	if err := os.Mkdir(leaf, 0o755); err != nil {
		return err
	}
	if err := errors.Join(moveProcess(leaf, 1), moveProcess(leaf, os.Getpid())); err != nil {
		return err
	}
	available, err := os.ReadFile(filepath.Join(cgroupRoot, "cgroup.controllers"))
	if err != nil {
		return err
	}
	for controller := range strings.FieldsSeq(string(available)) {
		if err := os.WriteFile(filepath.Join(cgroupRoot, "cgroup.subtree_control"), []byte("+"+controller), 0); err != nil {
			return fmt.Errorf("enabling the %s controller: %w", controller, err)
		}
	}
	return nil
}

// removeCgroups is patient, because a cgroup stays busy for a moment after its last process.
func removeCgroups(groups []cgroup) error {
	deadline := time.Now().Add(10 * time.Second)
	var errs []error
	for _, group := range groups {
		err := removeCgroupTree(group.Dir)
		for errors.Is(err, syscall.EBUSY) && time.Now().Before(deadline) {
			time.Sleep(pollInterval)
			err = removeCgroupTree(group.Dir)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// removeCgroupTree removes folders only: their files cannot be unlinked, and go with them.
func removeCgroupTree(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	for _, entry := range entries {
		if entry.IsDir() {
			if err := removeCgroupTree(filepath.Join(dir, entry.Name())); err != nil {
				return err
			}
		}
	}
	if err := syscall.Rmdir(dir); err != nil {
		return fmt.Errorf("removing cgroup %s: %w", dir, err)
	}
	return nil
}
