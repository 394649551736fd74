package main

import (
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"
)

// Gas is all that ends a loop, and this much of it is spent in seconds.
const maxGasLimit = 250_000_000

func execute(test *testCase) (*delta, error) {
	message, block := test.message, test.block
	if message.GasLimit > maxGasLimit && message.GasLimit <= block.gasLimit {
		return nil, declined("the gas limit is above 250000000")
	}
	config := cancun(block.chainID)
	number := new(big.Int).SetUint64(block.number)
	rules := config.Rules(number, true, block.timestamp)
	db, err := commitPreState(test.preState, rules)
	if err != nil {
		return nil, err
	}
	tracer := newTracer(test.preState)
	hooks, err := tracing.WrapWithJournal(tracer.hooks())
	if err != nil {
		return nil, err
	}
	hooked := state.NewHookedState(db, hooks)
	evm := vm.NewEVM(vm.BlockContext{
		CanTransfer: core.CanTransfer,
		Transfer:    core.Transfer,
		GetHash:     func(uint64) common.Hash { return common.Hash{} },
		Coinbase:    block.coinbase,
		GasLimit:    block.gasLimit,
		BlockNumber: number,
		Time:        block.timestamp,
		Difficulty:  new(big.Int),
		BaseFee:     block.baseFee.ToBig(),
		BlobBaseFee: big.NewInt(1),
		Random:      &block.prevRandao,
	}, hooked, config, vm.Config{Tracer: hooks})

	result := &delta{TxMetadata: txMetadata{BlockNumber: block.number, BaseFee: *block.baseFee}}
	receipt, err := core.ApplyMessage(evm, message.SkipEOACheck(), core.NewGasPool(block.gasLimit))
	if err != nil {
		result.TxMetadata.ConsensusOutcome = consensusRejected
		return result, db.Error()
	}
	hooked.Finalise(rules)
	result.AccountMutations, result.Logs = tracer.effects()
	result.TxMetadata.GasUsed = receipt.UsedGas
	if errors.Is(receipt.Err, vm.ErrExecutionReverted) {
		result.TxMetadata.ExecutionOutcome = executionRevert
	} else if receipt.Failed() {
		result.TxMetadata.ExecutionOutcome = executionHalt
	}
	return result, db.Error()
}

// commitPreState reopens the state at its root, because SSTORE is priced by committed values.
func commitPreState(accounts map[common.Address]account, rules params.Rules) (*state.StateDB, error) {
	database := state.NewDatabaseForTesting()
	db, err := state.New(types.EmptyRootHash, database)
	if err != nil {
		return nil, err
	}
	for address, a := range accounts {
		db.SetNonce(address, a.nonce, tracing.NonceChangeGenesis)
		db.SetBalance(address, a.balance.Clone(), tracing.BalanceIncreaseGenesisBalance)
		db.SetCode(address, a.code, tracing.CodeChangeGenesis)
		for slot, value := range a.storage {
			db.SetState(address, slot, value)
		}
	}
	root, err := db.Commit(rules, 0)
	if err != nil {
		return nil, err
	}
	return state.New(root, database)
}

func cancun(chainID uint64) *params.ChainConfig {
	genesis, start := new(big.Int), new(uint64)
	return &params.ChainConfig{
		ChainID:                 new(big.Int).SetUint64(chainID),
		HomesteadBlock:          genesis,
		EIP150Block:             genesis,
		EIP155Block:             genesis,
		EIP158Block:             genesis,
		ByzantiumBlock:          genesis,
		ConstantinopleBlock:     genesis,
		PetersburgBlock:         genesis,
		IstanbulBlock:           genesis,
		BerlinBlock:             genesis,
		LondonBlock:             genesis,
		TerminalTotalDifficulty: genesis,
		ShanghaiTime:            start,
		CancunTime:              start,
	}
}
