package terminal

import (
	"encoding/json"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

const hostile = "é\x1b[2J\r\n\u009b\u202e\U000e0001"

func TestValuesCannotSteerTheTerminal(t *testing.T) {
	var out strings.Builder
	p := New(&out)
	p.Table([]Cell{{hostile, Red}, {"b", Plain}})
	if err := p.Flush(); err != nil || out.String() != `é\x1b[2J\r\n\u009b\u202e\U000e0001  b`+"\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}

	out.Reset()
	var back string
	if err := Write(&out, JSON, hostile, nil); err != nil || json.Unmarshal([]byte(out.String()), &back) != nil || back != hostile ||
		out.String() != `"é\u001b[2J\r\n\u009b\u202e\udb40\udc01"`+"\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}

	for _, value := range []string{hostile, "a\u202eb", "two\nlines \u202e", "yes", "2020-01-01", "1e3", ""} {
		out.Reset()
		var back map[string]any
		err := Write(&out, YAML, map[string]string{"key": value}, nil)
		if err != nil || yaml.Unmarshal([]byte(out.String()), &back) != nil || back["key"] != value || EscapeLines(out.String()) != out.String() {
			t.Errorf("%q gives %q, %v", value, out.String(), err)
		}
	}
}

func TestColourKeepsColumnsAligned(t *testing.T) {
	var out strings.Builder
	p := &Printer{out: &out, colour: true}
	p.Table([]Cell{{"é", Red}, {"x", Plain}}, []Cell{{"abc", Plain}, {"y", Plain}})
	if err := p.Flush(); err != nil || out.String() != "\x1b[31mé\x1b[0m    x\nabc  y\n" {
		t.Errorf("got %q, %v", out.String(), err)
	}
}
