//go:build linux

package nodes

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// Addresses are the same in every lab: each has its own network namespace, with no link to the host's.
const (
	gatewayIP  = "10.77.0.1"
	apiPort    = "6443"
	apiAddress = gatewayIP + ":" + apiPort
	nodeLink   = "eth0"
)

// node is a node's number, from 0. Its name and ip are those with which it first boots.
type node int

func (n node) name() string     { return "master-" + strconv.Itoa(int(n)) }
func (n node) ip() string       { return fmt.Sprintf("10.77.0.%d", 10+n) }
func (n node) podRange() string { return fmt.Sprintf("10.78.%d.0/24", n) }

// makeBridge sets up the lab's namespace, which routes between the nodes and has no default route.
func makeBridge() error {
	return configureNetwork(
		"link set lo up",
		"address add "+lab.ServiceIP+"/32 dev lo",
		"link add lab up type bridge",
		"address add "+gatewayIP+"/24 dev lab",
	)
}

// plugIn gives the namespace of process pid a link to the bridge.
func (n node) plugIn(pid int) error {
	return configureNetwork(
		fmt.Sprintf("link add %s type veth peer name %s netns %d", n.name(), nodeLink, pid),
		"link set "+n.name()+" master lab up",
		n.routeToPods(n.ip()),
	)
}

// routeToPods is the ip(8) command for the lab's namespace, once the node has this address.
func (n node) routeToPods(address string) string {
	return "route replace " + n.podRange() + " via " + address
}

// joinNetwork is the node's side of plugIn.
func (n node) joinNetwork(ctx context.Context) error {
	if err := await(ctx, func() bool {
		_, err := net.InterfaceByName(nodeLink)
		return err == nil
	}); err != nil {
		return err
	}
	if err := configureNetwork("link set lo up", "link set "+nodeLink+" up"); err != nil {
		return err
	}
	return setAddress(n.ip())
}

// setAddress makes this the node's only address. If it has that already, its connections are left alone.
func setAddress(address string) error {
	addresses, err := net.InterfaceAddrs()
	if err != nil || slices.ContainsFunc(addresses, func(a net.Addr) bool { return a.String() == address+"/24" }) {
		return err
	}
	return configureNetwork(
		"address flush dev "+nodeLink+" scope global",
		"address add "+address+"/24 dev "+nodeLink,
		"route replace default via "+gatewayIP,
	)
}

// configureNetwork runs ip(8) commands in the current namespace, and lets it forward packets.
func configureNetwork(commands ...string) error {
	if err := os.WriteFile("/proc/sys/net/ipv4/ip_forward", []byte("1"), 0); err != nil {
		return fmt.Errorf("enabling forwarding: %w", err)
	}
	cmd := exec.Command("ip", "-batch", "-")
	cmd.Stdin = strings.NewReader(strings.Join(commands, "\n") + "\n")
	return run(cmd)
}

// forwardToAPI makes the API server answer at address too, until ctx ends.
func forwardToAPI(ctx context.Context, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("forwarding to the API server: %w", err)
	}
	return forward(ctx, listener, apiAddress)
}

func forward(ctx context.Context, listener net.Listener, target string) error {
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	for {
		client, err := listener.Accept()
		if err != nil {
			return fmt.Errorf("forwarding to %s: %w", target, err)
		}
		go relay(client, target)
	}
}

// relay reports trouble as a load balancer does, by closing the connection.
func relay(client net.Conn, target string) {
	defer func() { _ = client.Close() }()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer func() { _ = server.Close() }()
	go func() {
		_, _ = io.Copy(server, client)
		_ = server.(*net.TCPConn).CloseWrite()
	}()
	_, _ = io.Copy(client, server)
}
