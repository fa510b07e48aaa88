package lab

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

const identityFile = "identity.json"

// Identity is the host name and the address with which a node boots. Its directory keeps its first name.
type Identity struct {
	Hostname string
	// Address is in 10.77.0.0/24. It may change only while the control plane is off.
	Address string
}

// LoadIdentity reads that of the node in nodeDir.
func LoadIdentity(nodeDir string) (Identity, error) {
	var identity Identity
	data, err := os.ReadFile(filepath.Join(nodeDir, identityFile))
	if err == nil {
		err = json.Unmarshal(data, &identity)
	}
	if err != nil {
		return identity, fmt.Errorf("reading a node's identity: %w", err)
	}
	return identity, nil
}

// Save gives it to the node in nodeDir, from the next start of its kubelet.
func (i Identity) Save(nodeDir string) error {
	data, err := json.Marshal(i)
	if err != nil {
		return err
	}
	return replaceFile(filepath.Join(nodeDir, identityFile), data)
}
