package recert

import (
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
)

type tokenHeader struct {
	Algorithm string `json:"alg"`
	KeyID     string `json:"kid"`
}

// token signs a JSON web token's claims again, with the successor of its key.
func (r *renewal) token(old string) (string, error) {
	if renewed, ok := r.tokens[old]; ok {
		return renewed, nil
	}
	parts, encoding := strings.Split(old, "."), base64.RawURLEncoding
	decoded, err := encoding.DecodeString(parts[0])
	if err != nil {
		return "", err
	}
	var header tokenHeader
	if err := json.Unmarshal(decoded, &header); err != nil {
		return "", err
	}
	key, ok := r.keys[header.KeyID].(*ecdsa.PrivateKey)
	if !ok || header.Algorithm != "ES256" {
		return "", fmt.Errorf("no scanned place holds an ES256 key for a token with the header %s", decoded)
	}
	if header.KeyID, err = keyID(key.Public()); err != nil {
		return "", err
	}
	encoded, err := json.Marshal(header)
	if err != nil {
		return "", err
	}
	unsigned := encoding.EncodeToString(encoded) + "." + parts[1]
	digest := sha256.Sum256([]byte(unsigned))
	first, second, err := ecdsa.Sign(rand.Reader, key, digest[:])
	if err != nil {
		return "", err
	}
	signature := append(first.FillBytes(make([]byte, 32)), second.FillBytes(make([]byte, 32))...)
	r.tokens[old] = unsigned + "." + encoding.EncodeToString(signature)
	return r.tokens[old], nil
}
