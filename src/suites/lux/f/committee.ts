import { compareBytes, toHex, utf8 } from '../../../model/bytes.ts';
import { PUBLIC_KEY_LENGTH } from '../qzdf/ml-dsa.ts';
import { be64, counted, hashParts, sized } from '../qzdf/preimage.ts';
import { refuse } from '../refusal.ts';
import { addressOf } from './identity.ts';
import type { Committee } from './schemas.ts';

export const MAX_MEMBERS = 32;

const NIL = new Uint8Array(0);

/** Gives the members' addresses, in hex. */
export function checkCommittee({ committee, threshold, publicKey }: Committee): Set<string> {
  if (!committee?.length) refuse('SYNTACTIC', 'the committee has no members');
  if (committee.length > MAX_MEMBERS) {
    refuse('SYNTACTIC', `${committee.length} members are more than ${MAX_MEMBERS}`);
  }
  if (threshold < 1n || threshold > committee.length) {
    refuse('SYNTACTIC', `a threshold of ${threshold} is not between 1 and ${committee.length}`);
  }
  if (!publicKey?.length) refuse('SYNTACTIC', 'the committee has no shared public key');

  const seats = new Set<string>();
  committee.forEach(({ node_id: nodeId, public_key: key }, index) => {
    const previous = committee[index - 1];
    const order = previous ? compareBytes(previous.node_id, nodeId) : -1;
    if (order > 0) refuse('SYNTACTIC', `member ${index} is out of node id order`);
    if (order === 0) refuse('SYNTACTIC', `member ${index} repeats a node id`);
    if (key?.length !== PUBLIC_KEY_LENGTH) {
      refuse('SYNTACTIC', `the key of member ${index} is not ${PUBLIC_KEY_LENGTH} bytes`);
    }
    const seat = toHex(addressOf(key));
    if (seats.has(seat)) refuse('SYNTACTIC', `member ${index} repeats a key`);
    seats.add(seat);
  });
  return seats;
}

export function committeeDigest(proposal: Committee & { epoch: bigint }): Uint8Array {
  return hashParts([
    utf8('fhevm/epoch/'),
    be64(proposal.epoch),
    be64(proposal.threshold),
    sized(proposal.publicKey ?? NIL),
    counted(proposal.committee ?? [], (member) => [
      member.node_id,
      sized(member.public_key ?? NIL),
      be64(member.weight),
      be64(member.index),
    ]),
  ]);
}
