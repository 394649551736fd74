package main

import (
	"bytes"
	"maps"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/crypto"
)

// A tracer builds the delta from hooks alone, and never reads the state database.
//
// tracing.WrapWithJournal reports the undoing of balances, nonces, code and storage as further
// changes. It knows nothing of logs and transient storage, so those are rolled back here.
type tracer struct {
	preState map[common.Address]account
	accounts map[common.Address]*tracked
	writes   []transientWrite
	logs     []logEntry
	frames   []frameStart
}

type tracked struct {
	accountMutation
	storage, transient map[common.Hash]common.Hash
}

type transientWrite struct {
	address     common.Address
	slot, value common.Hash
}

type frameStart struct{ writes, logs int }

func newTracer(preState map[common.Address]account) *tracer {
	return &tracer{preState: preState, accounts: map[common.Address]*tracked{}}
}

func (t *tracer) hooks() *tracing.Hooks {
	return &tracing.Hooks{
		OnEnter: func(int, byte, common.Address, common.Address, []byte, uint64, *big.Int) {
			t.frames = append(t.frames, frameStart{len(t.writes), len(t.logs)})
		},
		OnExit: func(_ int, _ []byte, _ uint64, _ error, reverted bool) {
			start := t.frames[len(t.frames)-1]
			t.frames = t.frames[:len(t.frames)-1]
			if reverted {
				t.writes, t.logs = t.writes[:start.writes], t.logs[:start.logs]
			}
		},
		// There is no hook for transient storage, so TSTORE's operands are read from the stack.
		OnOpcode: func(_ uint64, op byte, _, _ uint64, scope tracing.OpContext, _ []byte, _ int, err error) {
			if vm.OpCode(op) == vm.TSTORE && err == nil {
				stack := scope.StackData()
				slot, value := stack[len(stack)-1], stack[len(stack)-2]
				t.writes = append(t.writes, transientWrite{scope.Address(), slot.Bytes32(), value.Bytes32()})
			}
		},
		OnLog: func(log *types.Log) {
			t.logs = append(t.logs, logEntry{log.Address, log.Topics, log.Data})
		},
		OnBalanceChange: func(address common.Address, _, balance *big.Int, _ tracing.BalanceChangeReason) {
			t.track(address).CurrentBalance.SetFromBig(balance)
		},
		OnNonceChangeV2: func(address common.Address, _, nonce uint64, reason tracing.NonceChangeReason) {
			a := t.track(address)
			a.CurrentNonce = nonce
			// Finalise gives this reason for exactly the accounts that it deletes under EIP-6780.
			if reason == tracing.NonceChangeSelfdestruct {
				a.LifecycleStatus = statusSelfdestructPending
				clear(a.storage)
			}
		},
		OnCodeChange: func(address common.Address, _ common.Hash, _ []byte, hash common.Hash, _ []byte) {
			t.track(address).CurrentCodeHash = hash
		},
		OnStorageChange: func(address common.Address, slot, _, value common.Hash) {
			t.track(address).storage[slot] = value
		},
	}
}

func (t *tracer) track(address common.Address) *tracked {
	if a, ok := t.accounts[address]; ok {
		return a
	}
	before := t.preState[address]
	codeHash := crypto.Keccak256Hash(before.code)
	a := &tracked{
		accountMutation: accountMutation{
			Address:          address,
			OriginalNonce:    before.nonce,
			CurrentNonce:     before.nonce,
			OriginalBalance:  before.balance,
			CurrentBalance:   before.balance,
			OriginalCodeHash: codeHash,
			CurrentCodeHash:  codeHash,
		},
		storage:   map[common.Hash]common.Hash{},
		transient: map[common.Hash]common.Hash{},
	}
	t.accounts[address] = a
	return a
}

// effects prunes and sorts what is left when the transaction has been finalised.
func (t *tracer) effects() ([]*accountMutation, []logEntry) {
	for _, write := range t.writes {
		t.track(write.address).transient[write.slot] = write.value
	}
	var mutations []*accountMutation
	for address, a := range t.accounts {
		for _, slot := range slices.SortedFunc(maps.Keys(a.storage), common.Hash.Cmp) {
			if original := t.preState[address].storage[slot]; original != a.storage[slot] {
				a.StorageDiffs = append(a.StorageDiffs, storageDiff{slot, original, a.storage[slot]})
			}
		}
		for _, slot := range slices.SortedFunc(maps.Keys(a.transient), common.Hash.Cmp) {
			if value := a.transient[slot]; value != (common.Hash{}) {
				a.TransientMutations = append(a.TransientMutations, transientMutation{slot, value})
			}
		}
		if a.changed() {
			mutations = append(mutations, &a.accountMutation)
		}
	}
	slices.SortFunc(mutations, func(a, b *accountMutation) int {
		return bytes.Compare(a.Address[:], b.Address[:])
	})
	return mutations, t.logs
}

func (a *accountMutation) changed() bool {
	return a.OriginalNonce != a.CurrentNonce ||
		a.OriginalBalance != a.CurrentBalance ||
		a.OriginalCodeHash != a.CurrentCodeHash ||
		a.LifecycleStatus == statusSelfdestructPending ||
		len(a.StorageDiffs)+len(a.TransientMutations) > 0
}
