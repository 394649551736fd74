// Command go-json says what Go's encoding/json makes of F-chain documents.
//
// Each line of standard input is a schema name, a tab, and the document in hex ("-" for no bytes).
// Each line of output is "accepted" and the value as json.Marshal writes it, or "refused" and "-".
// It needs only the standard library. cases.tsv holds saved inputs with their answers.
package main

import (
	"bufio"
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strings"
)

const maxLineBytes = 1 << 26

func main() {
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, maxLineBytes)
	out := bufio.NewWriter(os.Stdout)
	for number := 1; lines.Scan(); number++ {
		reply, err := answer(lines.Text())
		if err != nil {
			log.Fatalf("line %d: %v", number, err)
		}
		fmt.Fprintln(out, reply)
	}
	if err := lines.Err(); err != nil {
		log.Fatal(err)
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

func answer(line string) (string, error) {
	schema, digits, _ := strings.Cut(line, "\t")
	newValue, known := schemas[schema]
	if !known {
		return "", fmt.Errorf("no schema is named %q", schema)
	}
	document, err := hex.DecodeString(strings.TrimPrefix(digits, "-"))
	if err != nil {
		return "", err
	}
	value := newValue()
	if !decodes(schema, document, value) {
		return "refused\t-", nil
	}
	written, err := json.Marshal(value)
	return "accepted\t" + string(written), err
}

func decodes(schema string, document []byte, value any) bool {
	if schema == "genesis" {
		return json.Unmarshal(document, value) == nil
	}
	decoder := json.NewDecoder(bytes.NewReader(document))
	decoder.DisallowUnknownFields()
	return decoder.Decode(value) == nil && !decoder.More()
}
