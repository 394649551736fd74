//! Reads a `KaysentinelTestCase`.

use crate::json::{self, Checked, Node, Object};
use revm::{
    context_interface::transaction::AccessListItem,
    primitives::{Address, Bytes, U256},
};
use std::collections::BTreeMap;

const ZERO: &str = r#""0""#;
const NO_BYTES: &str = r#""0x""#;
const COINBASE: &str = r#""0x2adc25665018aa1fe0e6bc666dac8fc2697ff9ba""#;

pub type PreState = BTreeMap<Address, Account>;

pub struct TestCase {
    pub pre_state: PreState,
    pub transaction: Transaction,
    pub block: Block,
}

#[derive(Default)]
pub struct Account {
    pub nonce: u64,
    pub balance: U256,
    pub code: Bytes,
    pub storage: BTreeMap<U256, U256>,
}

pub struct Transaction {
    pub caller: Address,
    pub to: Option<Address>,
    pub data: Bytes,
    pub gas_limit: u64,
    pub value: U256,
    pub nonce: u64,
    pub fee_cap: U256,
    /// Present under EIP-1559 pricing.
    pub priority_fee: Option<U256>,
    pub access_list: Vec<AccessListItem>,
}

pub struct Block {
    pub chain_id: u64,
    pub coinbase: Address,
    pub number: u64,
    pub timestamp: u64,
    pub gas_limit: u64,
    pub base_fee: U256,
    pub prev_randao: U256,
}

pub fn read(payload: &[u8]) -> Checked<TestCase> {
    let root = json::parse(payload)?;
    root.or("test_case_name", "\"\"").text()?;
    let pre_state = read_pre_state(&root.required("pre_state")?)?;
    Ok(TestCase {
        transaction: read_transaction(&root.required("transaction")?.object()?, &pre_state)?,
        block: read_block(&root.or("block", "{}").object()?)?,
        pre_state,
    })
}

fn read_pre_state(node: &Node) -> Checked<PreState> {
    let mut accounts = PreState::new();
    let mut supply = U256::ZERO;
    for (key, value) in node.object()?.entries() {
        let account = read_account(&value.object()?)?;
        supply = (supply.checked_add(account.balance))
            .ok_or_else(|| node.fault("the balances add up to 2^256 or more"))?;
        if accounts.insert(key.address()?, account).is_some() {
            return Err(key.fault("repeats an address"));
        }
    }
    Ok(accounts)
}

fn read_account(object: &Object) -> Checked<Account> {
    let (code, storage) = (object.or("code", NO_BYTES), object.or("storage", "{}"));
    let mut account = Account {
        nonce: object.or("nonce", ZERO).text()?.u64()?,
        balance: object.or("balance", ZERO).text()?.u256()?,
        code: code.text()?.bytes()?,
        storage: BTreeMap::new(),
    };
    if account.code.starts_with(&[0xef]) {
        return Err(code.fault("starts with 0xef"));
    }
    for (key, value) in storage.object()?.entries() {
        let value = value.text()?.u256()?;
        if account.storage.insert(key.u256()?, value).is_some() {
            return Err(key.fault("repeats a slot"));
        }
        if !value.is_zero() && account.nonce == 0 && account.code.is_empty() {
            return Err(storage.fault("needs code or a nonce"));
        }
    }
    Ok(account)
}

fn read_transaction(object: &Object, pre_state: &PreState) -> Checked<Transaction> {
    let caller = object.required("caller")?.text()?.address()?;
    let to = object.optional("to").filter(|to| !to.is_null_or_empty());
    let access_list = object.or("access_list", "[]").items()?;
    let (fee_cap, priority_fee) = read_fees(object)?;
    Ok(Transaction {
        caller,
        to: to.map(|to| to.text()?.address()).transpose()?,
        data: object.or("data", NO_BYTES).text()?.bytes()?,
        gas_limit: object.required("gas_limit")?.text()?.u64()?,
        value: object.or("value", ZERO).text()?.u256()?,
        nonce: match object.optional("nonce") {
            Some(nonce) => nonce.text()?.u64()?,
            None => pre_state.get(&caller).map_or(0, |account| account.nonce),
        },
        fee_cap,
        priority_fee,
        access_list: access_list
            .iter()
            .map(read_access)
            .collect::<Checked<_>>()?,
    })
}

fn read_fees(object: &Object) -> Checked<(U256, Option<U256>)> {
    const TIP: &str = "max_priority_fee_per_gas";
    let cap = object.optional("max_fee_per_gas");
    match (cap, object.optional("gas_price"), object.optional(TIP)) {
        (Some(_), Some(price), _) => Err(price.fault("cannot go with max_fee_per_gas")),
        (None, _, Some(tip)) => Err(tip.fault("needs max_fee_per_gas")),
        (None, _, None) => Ok((object.or("gas_price", r#""10""#).text()?.u256()?, None)),
        (Some(cap), None, _) => {
            let tip = object.or(TIP, ZERO).text()?.u256()?;
            Ok((cap.text()?.u256()?, Some(tip)))
        }
    }
}

fn read_access(node: &Node) -> Checked<AccessListItem> {
    let item = node.object()?;
    let keys = item.required("storage_keys")?.items()?;
    let keys = keys.iter().map(|key| Ok(key.text()?.u256()?.into()));
    Ok(AccessListItem {
        address: item.required("address")?.text()?.address()?,
        storage_keys: keys.collect::<Checked<_>>()?,
    })
}

fn read_block(object: &Object) -> Checked<Block> {
    Ok(Block {
        chain_id: object.or("chain_id", r#""1""#).text()?.u64()?,
        coinbase: object.or("coinbase", COINBASE).text()?.address()?,
        number: object.or("number", r#""1""#).text()?.u64()?,
        timestamp: object.or("timestamp", r#""1000""#).text()?.u64()?,
        gas_limit: object.or("gas_limit", r#""30000000""#).text()?.u64()?,
        base_fee: object.or("base_fee", r#""7""#).text()?.u256()?,
        prev_randao: object.or("prev_randao", ZERO).text()?.u256()?,
    })
}
