//! Runs one test case on revm.

use crate::{
    bundle,
    delta::{Delta, Log, REJECTED, TooLong, bounded},
    test_case::TestCase,
};
use revm::{
    Context, ExecuteEvm, MainBuilder, MainContext,
    bytecode::Bytecode,
    context::{
        BlockEnv, CfgEnv, TransactionType, TxEnv,
        result::{EVMError, ExecutionResult, HaltReason},
    },
    context_interface::block::BlobExcessGasAndPrice,
    database::InMemoryDB,
    handler::{FrameResult, Handler, MainnetContext, MainnetEvm, MainnetHandler},
    primitives::{B256, U256, hardfork::SpecId},
    state::{AccountInfo, TransientStorage},
};
use std::{cell::RefCell, convert::Infallible, error::Error};

/// Gas is all that ends a loop, and this much of it is spent in seconds.
const MAX_GAS_LIMIT: u64 = 250_000_000;

type Evm = MainnetEvm<MainnetContext<InMemoryDB>>;

pub fn reason_to_decline(test: &TestCase) -> Option<&'static str> {
    let (tx, block) = (&test.transaction, &test.block);
    let most_paid = tx.fee_cap.saturating_mul(U256::from(tx.gas_limit.max(1)));
    if tx.gas_limit > MAX_GAS_LIMIT && tx.gas_limit <= block.gas_limit {
        Some("the gas limit is above 250000000")
    } else if block.base_fee.bit_len() > 64 {
        Some("revm holds the base fee in 64 bits")
    } else if most_paid.max(tx.priority_fee.unwrap_or_default()).bit_len() > 128 {
        Some("revm holds fees in 128 bits")
    } else {
        None
    }
}

pub fn execute(test: &TestCase) -> Result<Delta, Box<dyn Error>> {
    let mut cfg = CfgEnv::new_with_spec(SpecId::CANCUN).with_chain_id(test.block.chain_id);
    cfg.disable_eip3607 = true;
    let mut evm = Context::mainnet()
        .with_db(database(test)?)
        .with_cfg(cfg)
        .with_block(block_env(test))
        .with_tx(tx_env(test))
        .build_mainnet();

    let mut delta = Delta::default();
    delta.tx_metadata.block_number = test.block.number;
    delta.tx_metadata.base_fee = test.block.base_fee;
    let mut handler = KeepTransient::default();
    let result = match handler.run(&mut evm) {
        Err(EVMError::Transaction(_)) => {
            delta.tx_metadata.consensus_outcome = REJECTED;
            return Ok(delta);
        }
        other => other?,
    };
    let accounts = bundle::mutations(&test.pre_state, &evm.finalize(), &handler.0.take())?;
    delta.account_mutations = bounded(accounts)?;
    delta.tx_metadata.gas_used = result.tx_gas_used();
    delta.tx_metadata.execution_outcome = match result {
        ExecutionResult::Success { .. } => 0,
        ExecutionResult::Revert { .. } => 1,
        ExecutionResult::Halt { .. } => 2,
    };
    let logs = result.into_logs().into_iter().map(|log| {
        Ok(Log {
            address: log.address,
            topics: bounded(log.topics().to_vec())?,
            data: bounded(log.data.data.to_vec())?,
        })
    });
    delta.logs = bounded(logs.collect::<Result<_, TooLong>>()?)?;
    Ok(delta)
}

/// The mainnet handler, which also copies transient storage before the journal clears it.
#[derive(Default)]
struct KeepTransient(RefCell<TransientStorage>);

impl Handler for KeepTransient {
    type Evm = Evm;
    type Error = EVMError<Infallible>;
    type HaltReason = HaltReason;

    fn reimburse_caller(&self, evm: &mut Evm, result: &mut FrameResult) -> Result<(), Self::Error> {
        self.0
            .replace(evm.ctx.journaled_state.transient_storage.clone());
        MainnetHandler::<Evm, Self::Error, _>::default().reimburse_caller(evm, result)
    }
}

fn database(test: &TestCase) -> Result<InMemoryDB, Infallible> {
    let mut db = InMemoryDB::default();
    for (&address, account) in &test.pre_state {
        let info = AccountInfo::default()
            .with_nonce(account.nonce)
            .with_balance(account.balance)
            .with_code(Bytecode::new_legacy(account.code.clone()));
        db.insert_account_info(address, info);
        for (&slot, &value) in &account.storage {
            db.insert_account_storage(address, slot, value)?;
        }
    }
    // BLOCKHASH gives zero, where the empty database would invent a hash.
    for number in test.block.number.saturating_sub(256)..test.block.number {
        db.cache.block_hashes.insert(U256::from(number), B256::ZERO);
    }
    Ok(db)
}

fn block_env(TestCase { block, .. }: &TestCase) -> BlockEnv {
    BlockEnv {
        number: U256::from(block.number),
        beneficiary: block.coinbase,
        timestamp: U256::from(block.timestamp),
        gas_limit: block.gas_limit,
        basefee: block.base_fee.to(),
        prevrandao: Some(block.prev_randao.into()),
        blob_excess_gas_and_price: Some(BlobExcessGasAndPrice {
            excess_blob_gas: 0,
            blob_gasprice: 1,
        }),
        ..BlockEnv::default()
    }
}

fn tx_env(test: &TestCase) -> TxEnv {
    let tx = &test.transaction;
    let tx_type = match tx.priority_fee {
        Some(_) => TransactionType::Eip1559,
        None => TransactionType::Eip2930,
    };
    TxEnv {
        tx_type: tx_type as u8,
        caller: tx.caller,
        gas_limit: tx.gas_limit,
        gas_price: tx.fee_cap.to(),
        gas_priority_fee: tx.priority_fee.map(|fee| fee.to()),
        kind: tx.to.into(),
        value: tx.value,
        data: tx.data.clone(),
        nonce: tx.nonce,
        chain_id: Some(test.block.chain_id),
        access_list: tx.access_list.clone().into(),
        ..TxEnv::default()
    }
}
