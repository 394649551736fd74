//! Compares the state that revm returns with the state that it was given.

use crate::{
    delta::{
        AccountMutation, LIVE, SELFDESTRUCT_PENDING, StorageDiff, TooLong, TransientMutation,
        bounded,
    },
    test_case::{Account, PreState},
};
use revm::{
    primitives::{Address, keccak256},
    state::{self, AccountInfo, EvmState, TransientStorage},
};

/// `after` holds every account that was loaded, so also each owner of transient storage.
pub fn mutations(
    before: &PreState,
    after: &EvmState,
    transient: &TransientStorage,
) -> Result<Vec<AccountMutation>, TooLong> {
    let absent = Account::default();
    let mut mutations = Vec::new();
    for (&address, account) in after {
        let original = before.get(&address).unwrap_or(&absent);
        mutations.push(mutation(address, original, account, transient)?);
    }
    mutations.retain(is_change);
    mutations.sort_by_key(|mutation| mutation.address);
    Ok(mutations)
}

fn mutation(
    address: Address,
    before: &Account,
    after: &state::Account,
    transient: &TransientStorage,
) -> Result<AccountMutation, TooLong> {
    // revm only marks a destroyed account, and leaves deleting it to the database.
    let destroyed = after.is_selfdestructed();
    let deleted = AccountInfo::default();
    let current = if destroyed { &deleted } else { &after.info };

    let mut storage_diffs: Vec<_> = (after.changed_storage_slots())
        .filter(|_| !destroyed)
        .map(|(&slot, value)| StorageDiff {
            slot: slot.into(),
            original: value.original_value().into(),
            current: value.present_value().into(),
        })
        .collect();
    storage_diffs.sort_by_key(|diff| diff.slot);

    let mut transient_mutations: Vec<_> = (transient.get(&address).into_iter().flatten())
        .filter(|(_, value)| !value.is_zero())
        .map(|(&slot, &value)| TransientMutation {
            slot: slot.into(),
            value: value.into(),
        })
        .collect();
    transient_mutations.sort_by_key(|mutation| mutation.slot);

    Ok(AccountMutation {
        address,
        original_nonce: before.nonce,
        current_nonce: current.nonce,
        original_balance: before.balance,
        current_balance: current.balance,
        original_code_hash: keccak256(&before.code),
        current_code_hash: current.code_hash,
        lifecycle_status: if destroyed {
            SELFDESTRUCT_PENDING
        } else {
            LIVE
        },
        storage_diffs: bounded(storage_diffs)?,
        transient_mutations: bounded(transient_mutations)?,
    })
}

fn is_change(mutation: &AccountMutation) -> bool {
    mutation.original_nonce != mutation.current_nonce
        || mutation.original_balance != mutation.current_balance
        || mutation.original_code_hash != mutation.current_code_hash
        || mutation.lifecycle_status != LIVE
        || !mutation.storage_diffs.is_empty()
        || !mutation.transient_mutations.is_empty()
}
