package main

import (
	"crypto/sha256"
	"errors"
	"math/big"
	"strings"
)

// Stand-ins for the two id types of luxfi/ids. Unlike the rest of this oracle they are this
// project's reading of the rules, so only the F vectors hold ids to Lux's own code.
type (
	address [20]byte
	nodeID  [20]byte
)

const (
	nodePrefix = "NodeID-"
	alphabet   = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"
)

var (
	radix      = big.NewInt(int64(len(alphabet)))
	errNotAnID = errors.New("not an id")
)

func (a address) MarshalJSON() ([]byte, error)    { return []byte(token(a, "")), nil }
func (n nodeID) MarshalJSON() ([]byte, error)     { return []byte(token(n, nodePrefix)), nil }
func (a *address) UnmarshalJSON(raw []byte) error { return read((*[20]byte)(a), "", string(raw)) }
func (n *nodeID) UnmarshalJSON(raw []byte) error {
	return read((*[20]byte)(n), nodePrefix, string(raw))
}

// token is the id as a JSON string: the prefix, then base58 of the id and its checksum.
func token(id [20]byte, prefix string) string {
	sum := sha256.Sum256(id[:])
	checked := append(id[:], sum[28:]...)
	text := ""
	for rest, digit := new(big.Int).SetBytes(checked), new(big.Int); rest.Sign() > 0; {
		rest.DivMod(rest, radix, digit)
		text = string(alphabet[digit.Int64()]) + text
	}
	zeros := len(checked) - len(strings.TrimLeft(string(checked), "\x00"))
	return `"` + prefix + strings.Repeat("1", zeros) + text + `"`
}

// read accepts a token only if it is the one spelling of some id.
func read(into *[20]byte, prefix, raw string) error {
	if raw == `null` || raw == `""` || raw == `"null"` {
		return nil
	}
	number := new(big.Int)
	for _, letter := range strings.TrimPrefix(strings.Trim(raw, `"`), prefix) {
		digit := strings.IndexRune(alphabet, letter)
		if digit < 0 {
			return errNotAnID
		}
		number.Mul(number, radix).Add(number, big.NewInt(int64(digit)))
	}
	var checked [24]byte
	if number.BitLen() > 8*len(checked) {
		return errNotAnID
	}
	id := [20]byte(number.FillBytes(checked[:]))
	if token(id, prefix) != raw {
		return errNotAnID
	}
	*into = id
	return nil
}
