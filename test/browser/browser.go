// Package browser drives a headless Chromium through its DevTools protocol, over a pipe.
package browser

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// Tab is one page in a browser of its own. Every fault fails the test.
type Tab struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
	loads    int
	// Requests holds the URL of everything that the page has asked for.
	Requests []string
}

// Start opens an empty tab, in the program that CHROMIUM names or else in chromium.
func Start(t *testing.T) *Tab {
	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		t.Fatalf("%v; on Debian, install chromium, or name another program in CHROMIUM", err)
	}
	cmd := exec.Command(program, "--headless", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(), "--no-first-run",
		"--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage")
	if os.Geteuid() == 0 {
		// It does not start as root otherwise.
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	theirIn, commands, inErr := os.Pipe()
	replies, theirOut, outErr := os.Pipe()
	cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{theirIn, theirOut}, &syscall.SysProcAttr{Setpgid: true}
	tab := &Tab{t: t, commands: commands, replies: bufio.NewReader(replies)}
	tab.must(errors.Join(inErr, outErr))
	tab.must(cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})
	tab.must(errors.Join(theirIn.Close(), theirOut.Close(), replies.SetReadDeadline(time.Now().Add(2*time.Minute))))

	target := tab.call("Target.createTarget", `{"url":"about:blank"}`).TargetID
	tab.session = tab.call("Target.attachToTarget", `{"targetId":%q,"flatten":true}`, target).SessionID
	tab.call("Page.enable", `{}`)
	tab.call("Network.enable", `{}`)
	return tab
}

func (tab *Tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

// result has the fields of each reply that we read.
type result struct {
	TargetID, SessionID string
	Data                []byte
	Result              struct{ Value, Description string }
	ExceptionDetails    json.RawMessage
}

type message struct {
	ID     int
	Method string
	Params struct{ Request struct{ URL string } }
	Result result
	Error  json.RawMessage
}

func (tab *Tab) receive() (m message) {
	tab.t.Helper()
	encoded, err := tab.replies.ReadBytes(0)
	tab.must(err)
	tab.must(json.Unmarshal(encoded[:len(encoded)-1], &m))
	switch m.Method {
	case "Network.requestWillBeSent":
		tab.Requests = append(tab.Requests, m.Params.Request.URL)
	case "Page.loadEventFired":
		tab.loads++
	}
	return m
}

func (tab *Tab) call(method, params string, args ...any) result {
	tab.t.Helper()
	tab.lastID++
	_, err := fmt.Fprintf(tab.commands, `{"id":%d,"sessionId":%q,"method":%q,"params":%s}`+"\x00", tab.lastID, tab.session, method, fmt.Sprintf(params, args...))
	tab.must(err)
	m := tab.receive()
	for m.ID != tab.lastID {
		m = tab.receive()
	}
	if m.Error != nil || m.Result.ExceptionDetails != nil {
		tab.t.Fatalf("%s: %s%s", method, m.Error, m.Result.Result.Description)
	}
	return m.Result
}

// Open loads a file in a window of this width.
func (tab *Tab) Open(file string, width int) {
	tab.call("Emulation.setDeviceMetricsOverride", `{"width":%d,"height":800,"deviceScaleFactor":1,"mobile":false}`, width)
	before := tab.loads
	tab.call("Page.navigate", `{"url":%q}`, "file://"+file)
	for tab.loads == before {
		tab.receive()
	}
}

// DisableScripts stops the page's own. Eval still works.
func (tab *Tab) DisableScripts() { tab.call("Emulation.setScriptExecutionDisabled", `{"value":true}`) }

// Eval returns the value of a JavaScript expression, as text.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	return tab.call("Runtime.evaluate", `{"expression":%q}`, "String("+expression+")").Result.Value
}

// Click presses the mouse in the middle of the first element that a selector finds. It scrolls only if that is out of view.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	at := tab.Eval(fmt.Sprintf(`(e => { e.scrollIntoView({block: "nearest", inline: "nearest"}); const r = e.getBoundingClientRect();
		return '"x":' + (r.x + r.width/2) + ',"y":' + (r.y + r.height/2) })(document.querySelector(%q))`, selector))
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		tab.call("Input.dispatchMouseEvent", `{"type":%q,"button":"left","clickCount":1,%s}`, kind, at)
	}
}

// Key is one that Press knows.
type Key string

// The keys.
const (
	TabKey   Key = `"key":"Tab","windowsVirtualKeyCode":9`
	EnterKey Key = `"key":"Enter","windowsVirtualKeyCode":13,"text":"\r"`
)

// Press presses a key, and lets it go.
func (tab *Tab) Press(key Key) {
	for _, kind := range []string{"keyDown", "keyUp"} {
		tab.call("Input.dispatchKeyEvent", `{"type":%q,%s}`, kind, key)
	}
}

// Screenshot saves what is in view as a PNG, in the folder that SCREENSHOTS names, if that is set.
func (tab *Tab) Screenshot(name string) {
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		tab.must(os.WriteFile(filepath.Join(dir, name+".png"), tab.call("Page.captureScreenshot", `{}`).Data, 0o644))
	}
}

// Print returns the page as a PDF, and leaves it styled for paper.
func (tab *Tab) Print() []byte {
	tab.call("Emulation.setEmulatedMedia", `{"media":"print"}`)
	return tab.call("Page.printToPDF", `{"preferCSSPageSize":true}`).Data
}
