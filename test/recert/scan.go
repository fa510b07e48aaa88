package recert

import (
	"encoding/base64"
	"encoding/pem"
	"errors"
	"regexp"
	"strings"
)

var (
	pemPattern = regexp.MustCompile(`-----BEGIN [A-Z ]+-----[A-Za-z0-9+/=\s]+-----END [A-Z ]+-----`)
	// A kubeconfig holds PEM in base64, where "-----BEGIN" is spelt so.
	encodedPEMPattern = regexp.MustCompile(`LS0tLS1CRUdJT[A-Za-z0-9+/]+=*`)
	tokenPattern      = regexp.MustCompile(`eyJ[\w-]+\.eyJ[\w-]+\.[\w-]+`)
)

// replacePEM replaces each PEM block in a text, and leaves the text between them as it is.
func replacePEM(text string, replace func(*pem.Block) (*pem.Block, error)) (string, error) {
	text, plainErr := replaceAll(pemPattern, text, func(found string) (string, error) {
		block, _ := pem.Decode([]byte(found))
		if block == nil {
			return found, nil
		}
		replaced, err := replace(block)
		if err != nil || replaced == block {
			return found, err
		}
		return strings.TrimSpace(string(pem.EncodeToMemory(replaced))), nil
	})
	text, encodedErr := replaceAll(encodedPEMPattern, text, func(found string) (string, error) {
		decoded, err := base64.StdEncoding.DecodeString(found)
		if err != nil {
			return "", err
		}
		replaced, err := replacePEM(string(decoded), replace)
		return base64.StdEncoding.EncodeToString([]byte(replaced)), err
	})
	return text, errors.Join(plainErr, encodedErr)
}

func replaceAll(pattern *regexp.Regexp, text string, replace func(string) (string, error)) (string, error) {
	var errs []error
	text = pattern.ReplaceAllStringFunc(text, func(found string) string {
		replaced, err := replace(found)
		errs = append(errs, err)
		return replaced
	})
	return text, errors.Join(errs...)
}
