// A command implementation, which also compiles to WASI: evaluator VECTORS_FILE [REPEATS].
package main

import (
	"encoding/base32"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"
)

type vector struct {
	id, op  string
	payload []byte
}

type answer struct{ verdict, output, note string }

// evaluate is the part to replace.
func evaluate(op string, payload []byte) answer {
	switch op {
	case "encode":
		return accept([]byte(base32.StdEncoding.EncodeToString(payload)))
	case "decode":
		output, refusal := base32.StdEncoding.DecodeString(string(payload))
		if refusal != nil {
			return answer{"REFUSED", "-", refusal.Error()}
		}
		return accept(output)
	}
	return answer{"SKIPPED", "SKIPPED", "unknown op " + op}
}

func accept(output []byte) answer {
	if len(output) == 0 {
		return answer{"OK", "-", "-"}
	}
	return answer{"OK", hex.EncodeToString(output), "-"}
}

func readVectors(path string) ([]vector, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var vectors []vector
	for index, line := range strings.Split(string(text), "\n") {
		columns := strings.Split(strings.TrimSuffix(line, "\r"), "\t")
		if columns[0] != "V" {
			continue
		}
		if len(columns) != 5 {
			return nil, fmt.Errorf("%s:%d: expected 5 columns", path, index+1)
		}
		payload, err := hex.DecodeString(strings.TrimPrefix(columns[4], "-"))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, index+1, err)
		}
		vectors = append(vectors, vector{columns[1], columns[3], payload})
	}
	return vectors, nil
}

func run(args []string) error {
	if len(args) != 1 && len(args) != 2 {
		return errors.New("usage: evaluator VECTORS_FILE [REPEATS]")
	}
	vectors, err := readVectors(args[0])
	if err != nil {
		return err
	}
	repeats, timed := 1, len(args) == 2
	if timed {
		if repeats, err = strconv.Atoi(args[1]); err != nil || repeats < 1 {
			return errors.New("REPEATS must be a whole number, 1 or more")
		}
	}

	fmt.Printf("#I\tgo\t%s\tencoding/base32\n", runtime.Version())
	if !timed {
		// Each answer goes out at once, so that a hang or a crash shows which vector caused it.
		for _, v := range vectors {
			printAnswer(v.id, evaluate(v.op, v.payload))
		}
		return nil
	}

	answers := make([]answer, len(vectors))
	start := time.Now()
	for round := 0; round < repeats; round++ {
		for index, v := range vectors {
			answers[index] = evaluate(v.op, v.payload)
		}
	}
	seconds := time.Since(start).Seconds()
	for index, a := range answers {
		printAnswer(vectors[index].id, a)
	}
	fmt.Fprintf(os.Stderr, "B\tgo\t%d\t%d\t%.6f\n", len(vectors), repeats, seconds)
	return nil
}

func printAnswer(id string, a answer) {
	fmt.Printf("R\t%s\t%s\t%s\t%s\n", id, a.verdict, a.output, a.note)
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}
