package main

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
)

const (
	statusSelfdestructPending = 2
	consensusRejected         = 1
	executionRevert           = 1
	executionHalt             = 2
)

type delta struct {
	AccountMutations []*accountMutation `ssz-max:"16384"`
	Logs             []logEntry         `ssz-max:"131072"`
	TxMetadata       txMetadata
}

type accountMutation struct {
	Address            common.Address
	OriginalNonce      uint64
	CurrentNonce       uint64
	OriginalBalance    uint256.Int `ssz-type:"uint256"`
	CurrentBalance     uint256.Int `ssz-type:"uint256"`
	OriginalCodeHash   common.Hash
	CurrentCodeHash    common.Hash
	LifecycleStatus    uint8
	StorageDiffs       []storageDiff       `ssz-max:"65536"`
	TransientMutations []transientMutation `ssz-max:"1048576"`
}

type storageDiff struct {
	Slot, Original, Current common.Hash
}

type transientMutation struct {
	Slot, Value common.Hash
}

type logEntry struct {
	Address common.Address
	Topics  []common.Hash `ssz-max:"4"`
	Data    []byte        `ssz-max:"4194304"`
}

type txMetadata struct {
	ConsensusOutcome uint8
	ExecutionOutcome uint8
	GasUsed          uint64
	BlockNumber      uint64
	TxIndex          uint64
	BaseFee          uint256.Int `ssz-type:"uint256"`
}

func (d *delta) outcome() string {
	if d.TxMetadata.ConsensusOutcome == consensusRejected {
		return "rejected"
	}
	return [...]string{"success", "revert", "halt"}[d.TxMetadata.ExecutionOutcome]
}
