// Command geth answers the EVM suite with go-ethereum: geth VECTORS_FILE [REPEATS].
package main

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	dynssz "github.com/pk910/dynamic-ssz"
	"github.com/pk910/dynamic-ssz/sszutils"
)

type vector struct {
	id, op  string
	payload []byte
}

// An answer is the four fields, tab-separated, with the SSZ bytes behind them if there are any.
type answer struct {
	fields, note string
	ssz          []byte
}

// A declined error says why this adapter will not answer a case that may be well formed.
type declined string

func (reason declined) Error() string { return string(reason) }

var codec = dynssz.NewDynSsz(nil)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "geth:", err)
		os.Exit(2)
	}
}

func run(args []string) error {
	if len(args) < 1 || len(args) > 2 {
		return errors.New("usage: geth VECTORS_FILE [REPEATS]")
	}
	repeats := 1
	if len(args) == 2 {
		var err error
		if repeats, err = strconv.Atoi(args[1]); err != nil || repeats < 1 {
			return fmt.Errorf("REPEATS must be a positive integer, not %q", args[1])
		}
	}
	vectors, err := readVectors(args[0])
	if err != nil {
		return err
	}
	fmt.Println("#F\toutcome\tlength\tsha256\troot")
	fmt.Printf("#I\tgeth\t%s\tgo-ethereum's tracing hooks, encoded with dynamic-ssz\n", gethVersion())
	var elapsed time.Duration
	for pass := range repeats {
		for _, v := range vectors {
			start := time.Now()
			a, err := evaluate(v)
			elapsed += time.Since(start)
			if err != nil {
				return fmt.Errorf("%s: %w", v.id, err)
			}
			if pass == 0 {
				printAnswer(v.id, a)
			}
		}
	}
	if len(args) == 2 {
		fmt.Fprintf(os.Stderr, "B\tgeth\t%d\t%d\t%.6f\n", len(vectors), repeats, elapsed.Seconds())
	}
	return nil
}

func evaluate(v vector) (answer, error) {
	if v.op != "tx" {
		return skipped("the only op is tx"), nil
	}
	var reason declined
	test, err := readTestCase(v.payload)
	if errors.As(err, &reason) {
		return skipped(reason), nil
	} else if err != nil {
		return answer{fields: "invalid\t-\t-\t-", note: err.Error()}, nil
	}
	result, err := execute(test)
	if errors.As(err, &reason) {
		return skipped(reason), nil
	} else if err != nil {
		return answer{}, err
	}
	encoded, err := codec.MarshalSSZ(result)
	if errors.Is(err, sszutils.ErrListTooBig) {
		return skipped("a list of the delta is longer than its bound"), nil
	} else if err != nil {
		return answer{}, err
	}
	root, err := codec.HashTreeRoot(result)
	fields := fmt.Sprintf("%s\t%d\t%x\t%x", result.outcome(), len(encoded), sha256.Sum256(encoded), root)
	return answer{fields: fields, ssz: encoded}, err
}

func skipped(reason declined) answer {
	return answer{fields: "SKIPPED\tSKIPPED\tSKIPPED\tSKIPPED", note: string(reason)}
}

func printAnswer(id string, a answer) {
	if a.ssz != nil {
		fmt.Printf("#A\t%s\tsha256\t%x\n", id, a.ssz)
	}
	fmt.Printf("R\t%s\t%s\t%s\n", id, a.fields, a.note)
}

func readVectors(path string) ([]vector, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var vectors []vector
	for index, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		columns := strings.Split(line, "\t")
		if len(columns) != 5 || columns[0] != "V" {
			return nil, fmt.Errorf("%s:%d: not a V line of five tab-separated columns", path, index+1)
		}
		var payload []byte
		if columns[4] != "-" {
			if payload, err = hex.DecodeString(strings.TrimPrefix(columns[4], "0x")); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, index+1, err)
			}
		}
		vectors = append(vectors, vector{id: columns[1], op: columns[3], payload: payload})
	}
	return vectors, nil
}

func gethVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if module.Path == "github.com/ethereum/go-ethereum" {
				return strings.TrimPrefix(module.Version, "v")
			}
		}
	}
	return "unknown"
}
