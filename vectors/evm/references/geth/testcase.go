package main

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/holiman/uint256"
)

type testCase struct {
	preState map[common.Address]account
	message  *core.Message
	block    block
}

type account struct {
	nonce   uint64
	balance uint256.Int
	code    []byte
	storage map[common.Hash]common.Hash
}

type block struct {
	chainID, number, timestamp, gasLimit uint64
	coinbase                             common.Address
	baseFee                              *uint256.Int
	prevRandao                           common.Hash
}

func readTestCase(payload []byte) (*testCase, error) {
	root, err := parseJSON(payload)
	if err != nil {
		return nil, err
	}
	name := root.member("test_case_name").or("")
	if _, ok := name.value.(string); !ok {
		name.fail("not a string")
	}
	test := &testCase{
		preState: readPreState(root.member("pre_state")),
		block:    readBlock(root.member("block").or(map[string]any{})),
	}
	test.message = readMessage(root.member("transaction"), test)
	return test, *root.fault
}

func readPreState(n node) map[common.Address]account {
	accounts := map[common.Address]account{}
	var supply uint256.Int
	n.entries(func(key, value node) {
		address := key.address()
		if _, repeated := accounts[address]; repeated {
			key.fail("repeats an address")
		}
		a := readAccount(value)
		accounts[address] = a
		if _, overflow := supply.AddOverflow(&supply, &a.balance); overflow {
			n.fail("the balances add up to 2^256 or more")
		}
	})
	return accounts
}

func readAccount(n node) account {
	code, storage := n.member("code").or("0x"), n.member("storage").or(map[string]any{})
	a := account{
		nonce:   n.member("nonce").or("0").u64(),
		balance: *n.member("balance").or("0").u256(),
		code:    code.bytes(),
		storage: map[common.Hash]common.Hash{},
	}
	if len(a.code) > 0 && a.code[0] == 0xef {
		code.fail("starts with 0xef")
	}
	storage.entries(func(key, value node) {
		slot := key.word()
		if _, repeated := a.storage[slot]; repeated {
			key.fail("repeats a slot")
		}
		a.storage[slot] = value.word()
		if a.storage[slot] != (common.Hash{}) && a.nonce == 0 && len(a.code) == 0 {
			storage.fail("needs code or a nonce")
		}
	})
	return a
}

func readBlock(n node) block {
	return block{
		chainID:    n.member("chain_id").or("1").u64(),
		coinbase:   n.member("coinbase").or("0x2adc25665018aa1fe0e6bc666dac8fc2697ff9ba").address(),
		number:     n.member("number").or("1").u64(),
		timestamp:  n.member("timestamp").or("1000").u64(),
		gasLimit:   n.member("gas_limit").or("30000000").u64(),
		baseFee:    n.member("base_fee").or("7").u256(),
		prevRandao: n.member("prev_randao").or("0").word(),
	}
}

func readMessage(n node, test *testCase) *core.Message {
	message := &core.Message{
		From:     n.member("caller").address(),
		Data:     n.member("data").or("0x").bytes(),
		GasLimit: n.member("gas_limit").u64(),
		Value:    n.member("value").or("0").u256(),
	}
	if to := n.member("to"); to.value != nil && to.value != "" {
		address := to.address()
		message.To = &address
	}
	message.Nonce = test.preState[message.From].nonce
	if nonce := n.member("nonce"); nonce.present {
		message.Nonce = nonce.u64()
	}
	for _, item := range n.member("access_list").or([]any{}).items() {
		tuple := types.AccessTuple{Address: item.member("address").address()}
		for _, key := range item.member("storage_keys").items() {
			tuple.StorageKeys = append(tuple.StorageKeys, key.word())
		}
		message.AccessList = append(message.AccessList, tuple)
	}
	readFees(n, message, test.block.baseFee)
	return message
}

func readFees(n node, message *core.Message, baseFee *uint256.Int) {
	price, feeCap, tip := n.member("gas_price"), n.member("max_fee_per_gas"), n.member("max_priority_fee_per_gas")
	if !feeCap.present {
		if tip.present {
			tip.fail("needs max_fee_per_gas")
		}
		message.GasPrice = price.or("10").u256()
		message.GasFeeCap, message.GasTipCap = message.GasPrice, message.GasPrice
		return
	}
	if price.present {
		price.fail("cannot go with max_fee_per_gas")
	}
	message.GasFeeCap, message.GasTipCap = feeCap.u256(), tip.or("0").u256()
	message.GasPrice = message.GasFeeCap
	if bid, overflow := new(uint256.Int).AddOverflow(baseFee, message.GasTipCap); !overflow && bid.Lt(message.GasFeeCap) {
		message.GasPrice = bid
	}
}
