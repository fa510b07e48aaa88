package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// process is a folder in /proc, which shows only this lab's processes.
type process string

// program tells a program by its command line, in which a zero ends each argument.
type program func(command string) bool

func theOperator(command string) bool {
	return strings.HasPrefix(command, "cluster-kube-scheduler-operator\x00operator\x00")
}

func theTrial(command string) bool {
	return strings.HasPrefix(command, "kube-scheduler\x00") && strings.Contains(command, "\x00--secure-port=11443\x00")
}

func theScheduler(command string) bool {
	return strings.HasPrefix(command, "kube-scheduler\x00") && !theTrial(command)
}

// find returns the first process that runs the program.
func (is program) find() (process, error) {
	commands, err := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, path := range commands {
		// A process that has ended meanwhile has no command line.
		if command, _ := os.ReadFile(path); is(string(command)) {
			return process(filepath.Dir(path)), nil
		}
	}
	return "", errors.Join(errors.New("the program is not running"), err)
}

// The fields of a process's status that are measured.
const (
	rssAnon = "RssAnon"
	peakRSS = "VmHWM"
)

// memory returns a field of the program's status, in MiB.
func (is program) memory(field string) (float64, error) {
	p, err := is.find()
	if err != nil {
		return 0, err
	}
	status, err := os.ReadFile(filepath.Join(string(p), "status"))
	if err != nil {
		return 0, err
	}
	_, value, _ := strings.Cut(string(status), "\n"+field+":")
	var kB float64
	if _, err := fmt.Sscan(value, &kB); err != nil {
		return 0, fmt.Errorf("reading %s of %s: %w", field, p, err)
	}
	return kB / 1024, nil
}

// started returns when the process began, to 10 ms. A pod's status has only whole seconds.
func (p process) started() (time.Time, error) {
	// Linux gives the start in ticks since the boot, in the 20th field after the program's name.
	const startField, ticksASecond = 19, 100
	stat, statErr := os.ReadFile(filepath.Join(string(p), "stat"))
	uptime, uptimeErr := os.ReadFile("/proc/uptime")
	now := time.Now()
	if err := errors.Join(statErr, uptimeErr); err != nil {
		return time.Time{}, err
	}
	ticks, ticksErr := strconv.ParseFloat(string(bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])[startField]), 64)
	seconds, secondsErr := strconv.ParseFloat(string(bytes.Fields(uptime)[0]), 64)
	age := time.Duration((seconds - ticks/ticksASecond) * float64(time.Second))
	return now.Add(-age), errors.Join(ticksErr, secondsErr)
}
