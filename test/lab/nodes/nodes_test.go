//go:build linux

package nodes

import (
	"io"
	"maps"
	"net"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRolesRefuseANamespaceOfTheHost(t *testing.T) {
	host, private := map[string]string{}, map[string]string{}
	for _, kind := range privateNamespaces {
		host[kind], private[kind] = kind+":[1]", kind+":[2]"
	}
	if err := checkIsolated(host, private); err != nil {
		t.Errorf("all private: %v", err)
	}
	if checkIsolated(nil, private) == nil {
		t.Error("accepted a lab that does not say which namespaces are the host's")
	}
	for _, kind := range privateNamespaces {
		current := maps.Clone(private)
		current[kind] = host[kind]
		if err := checkIsolated(host, current); err == nil || !strings.Contains(err.Error(), kind) {
			t.Errorf("sharing %s: got %v", kind, err)
		}
	}
}

func TestWhereTheCgroupsGo(t *testing.T) {
	for name, tc := range map[string]struct {
		membership, mountinfo string
		want                  []cgroup
	}{
		"version 1, under the caller": {
			membership: "3:cpu,cpuacct:/job\n2:memory:/container/job\n1:rdma:/\n0::/\n",
			mountinfo: "30 25 0:27 / /sys/fs/cgroup/cpu,cpuacct rw shared:9 - cgroup cgroup rw,cpu,cpuacct\n" +
				"31 25 0:28 /container /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory\n",
			want: []cgroup{
				{Controllers: "cpu,cpuacct", MountPoint: "/sys/fs/cgroup/cpu,cpuacct", Dir: "/sys/fs/cgroup/cpu,cpuacct/job/lab"},
				{Controllers: "memory", MountPoint: "/sys/fs/cgroup/memory", Dir: "/sys/fs/cgroup/memory/job/lab"},
			},
		},
		"version 2, under the root": {
			membership: "0::/user.slice/job.scope\n",
			mountinfo:  "30 25 0:27 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n",
			want:       []cgroup{{MountPoint: "/sys/fs/cgroup", Dir: "/sys/fs/cgroup/lab"}},
		},
	} {
		if diff := cmp.Diff(tc.want, placeCgroups("lab", tc.membership, tc.mountinfo)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestForwarderDeliversTheAnswerAfterAHalfClose(t *testing.T) {
	server, front := listen(t), listen(t)
	go func() {
		if conn, err := server.Accept(); err == nil {
			request, _ := io.ReadAll(conn)
			_, _ = conn.Write(append(request, " pong"...))
			_ = conn.Close()
		}
	}()
	go func() { _ = forward(t.Context(), front, server.Addr().String()) }()

	conn, err := net.Dial("tcp", front.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	_, _ = io.WriteString(conn, "ping")
	_ = conn.(*net.TCPConn).CloseWrite()
	if answer, err := io.ReadAll(conn); err != nil || string(answer) != "ping pong" {
		t.Errorf("got %q, %v", answer, err)
	}
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}
