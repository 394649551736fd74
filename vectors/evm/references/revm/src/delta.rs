//! The SSZ schema of the delta.

use revm::primitives::{Address, B256, U256};
use ssz_derive::Encode;
use ssz_types::{VariableList, typenum};
use std::{error::Error, fmt};
use tree_hash_derive::TreeHash;

pub const LIVE: u8 = 0;
pub const SELFDESTRUCT_PENDING: u8 = 2;
pub const REJECTED: u8 = 1;

#[derive(Default, Encode, TreeHash)]
pub struct Delta {
    pub account_mutations: VariableList<AccountMutation, typenum::U16384>,
    pub logs: VariableList<Log, typenum::U131072>,
    pub tx_metadata: TxMetadata,
}

#[derive(Encode, TreeHash)]
pub struct AccountMutation {
    pub address: Address,
    pub original_nonce: u64,
    pub current_nonce: u64,
    pub original_balance: U256,
    pub current_balance: U256,
    pub original_code_hash: B256,
    pub current_code_hash: B256,
    pub lifecycle_status: u8,
    pub storage_diffs: VariableList<StorageDiff, typenum::U65536>,
    pub transient_mutations: VariableList<TransientMutation, typenum::U1048576>,
}

#[derive(Encode, TreeHash)]
pub struct StorageDiff {
    pub slot: B256,
    pub original: B256,
    pub current: B256,
}

#[derive(Encode, TreeHash)]
pub struct TransientMutation {
    pub slot: B256,
    pub value: B256,
}

#[derive(Encode, TreeHash)]
pub struct Log {
    pub address: Address,
    pub topics: VariableList<B256, typenum::U4>,
    pub data: VariableList<u8, typenum::U4194304>,
}

#[derive(Default, Encode, TreeHash)]
pub struct TxMetadata {
    pub consensus_outcome: u8,
    pub execution_outcome: u8,
    pub gas_used: u64,
    pub block_number: u64,
    pub tx_index: u64,
    pub base_fee: U256,
}

impl Delta {
    pub fn outcome(&self) -> &'static str {
        let metadata = &self.tx_metadata;
        match (metadata.consensus_outcome, metadata.execution_outcome) {
            (REJECTED, _) => "rejected",
            (_, 0) => "success",
            (_, 1) => "revert",
            _ => "halt",
        }
    }
}

/// A list is longer than its bound. It is never cut short.
#[derive(Debug)]
pub struct TooLong;

impl fmt::Display for TooLong {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of the delta is longer than its bound")
    }
}

impl Error for TooLong {}

pub fn bounded<T, N: typenum::Unsigned>(items: Vec<T>) -> Result<VariableList<T, N>, TooLong> {
    VariableList::new(items).map_err(|_| TooLong)
}
