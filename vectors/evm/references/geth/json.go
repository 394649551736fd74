package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
)

var (
	numberForm  = regexp.MustCompile(`^([0-9]+|0x[0-9a-fA-F]+)$`)
	addressForm = regexp.MustCompile(`^0x[0-9a-fA-F]{40}$`)
	bytesForm   = regexp.MustCompile(`^0x([0-9a-fA-F]{2})*$`)
)

// A node is a JSON value with its path. The nodes of one document share its first fault, and
// give zero values after it. Struct tags would not do: they match names in any letter case.
type node struct {
	value   any
	path    string
	present bool
	fault   *error
}

func parseJSON(payload []byte) (node, error) {
	var value any
	if utf8.Valid(payload) {
		// Unmarshal checks the whole text, which a Decoder does not.
		err := json.Unmarshal(payload, new(json.RawMessage))
		if err != nil && strings.Contains(err.Error(), "exceeded max depth") {
			return node{}, declined("the JSON is nested too deeply for encoding/json")
		}
		decoder := json.NewDecoder(bytes.NewReader(payload))
		decoder.UseNumber()
		if err == nil && decoder.Decode(&value) == nil {
			return node{value: value, present: true, fault: new(error)}, nil
		}
	}
	return node{}, errors.New("payload: not UTF-8 JSON")
}

func (n node) fail(problem string) {
	if *n.fault != nil {
		return
	}
	if !n.present {
		problem = "missing"
	}
	path := strconv.Quote(strings.TrimPrefix(n.path, "."))
	if n.path == "" {
		path = `"payload"`
	}
	*n.fault = fmt.Errorf("%s: %s", path[1:len(path)-1], problem)
}

func (n node) object() map[string]any {
	members, ok := n.value.(map[string]any)
	if !ok {
		n.fail("not an object")
	}
	return members
}

func (n node) member(name string) node {
	value, present := n.object()[name]
	return node{value, n.path + "." + name, present, n.fault}
}

// or supplies the default of a member that is absent.
func (n node) or(fallback any) node {
	if !n.present {
		n.value, n.present = fallback, true
	}
	return n
}

// entries visits an object's members in a fixed order, so that the first fault is too.
func (n node) entries(visit func(key, value node)) {
	for _, name := range slices.Sorted(maps.Keys(n.object())) {
		value := n.member(name)
		visit(node{name, value.path, true, n.fault}, value)
	}
}

func (n node) items() []node {
	values, ok := n.value.([]any)
	if !ok {
		n.fail("not an array")
	}
	items := make([]node, len(values))
	for index, value := range values {
		items[index] = node{value, fmt.Sprintf("%s[%d]", n.path, index), true, n.fault}
	}
	return items
}

func (n node) text(form *regexp.Regexp, problem string) string {
	if text, ok := n.value.(string); ok && form.MatchString(text) {
		return text
	}
	n.fail(problem)
	return "0"
}

func (n node) number(bits int) *uint256.Int {
	digits, isHex := strings.CutPrefix(n.text(numberForm, "not a string of decimal or 0x digits"), "0x")
	base := 10
	if isHex {
		base = 16
	}
	value, _ := new(big.Int).SetString(digits, base)
	if value.BitLen() > bits {
		n.fail(fmt.Sprintf("does not fit in %d bits", bits))
		return new(uint256.Int)
	}
	return uint256.MustFromBig(value)
}

func (n node) u64() uint64        { return n.number(64).Uint64() }
func (n node) u256() *uint256.Int { return n.number(256) }
func (n node) word() common.Hash  { return n.number(256).Bytes32() }

func (n node) address() common.Address {
	return common.HexToAddress(n.text(addressForm, "not 0x and 40 hex digits"))
}

func (n node) bytes() []byte {
	return common.FromHex(n.text(bytesForm, "not 0x and pairs of hex digits"))
}
