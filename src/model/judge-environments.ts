// Browsers never vote on each other: a row is judged once in each environment, with the columns
// that belong to none.
import { placeOf } from './environments.ts';
import type { Camp, FieldVerdict, Rules } from './judge-field.ts';
import { judgeRow, type Entrant, type RowVerdict } from './judge.ts';
import type { Pin } from './pins.ts';
import type { Outcome, Status } from './status.ts';

const WORST_FIRST: Status[] = ['fail', 'error', 'unchecked', 'known', 'open', 'pass'];

export function judgeEnvironments(
  entrants: Entrant[],
  pins: readonly Pin[],
  rules: Rules,
): RowVerdict {
  const places = new Set(entrants.flatMap(({ info }) => placeOf(info) ?? []));
  const shared = entrants.filter(({ info }) => placeOf(info) === undefined);
  if (places.size === 0) return judgeRow(entrants, pins, rules);

  const panels = [...places].map((place) => {
    const own = entrants.filter(({ info }) => placeOf(info) === place);
    const isAside = own.every(({ info }) => info.aside);
    // A run from elsewhere is not held to what runs here.
    const others = isAside ? shared.filter(({ info }) => info.kind === 'recorded') : shared;
    const isSilent = own.every(({ cell }) => cell.state !== 'answered');
    return { isAside, isSilent, members: [...own, ...others] };
  });
  if (panels.every(({ isAside }) => isAside))
    panels.push({ isAside: false, isSilent: false, members: shared });
  const judged = panels.map((panel) => ({
    ...panel,
    verdict: judgeRow(panel.members, pins, rules),
  }));
  const deciding = judged.filter(({ isAside }) => !isAside).map(({ verdict }) => verdict);

  const outcomeOf = (entrant: Entrant): Outcome | undefined => {
    const seats = judged.filter(
      ({ isAside, members }) => members.includes(entrant) && isAside === !!entrant.info.aside,
    );
    // An environment that gave no answer says nothing of the columns that it shares.
    const telling = seats.filter(({ isSilent }) => !isSilent);
    const [first, ...rest] = (telling.length > 0 ? telling : seats).map(
      ({ members, verdict }) => verdict.outcomes[members.indexOf(entrant)],
    );
    return rest.every((outcome) => outcome === first) ? first : 'open';
  };
  return {
    status: WORST_FIRST.find((status) => deciding.some((it) => it.status === status))!,
    outcomes: entrants.map(outcomeOf),
    fields: rules.fields.map((_, index) =>
      joinFields(deciding.map(({ fields }) => fields[index]!)),
    ),
    errors: distinct(
      deciding.flatMap(({ errors }) => errors),
      ({ column }) => column,
    ),
    applied: [...new Set(deciding.flatMap(({ applied }) => applied))],
    stale: distinct(
      deciding.flatMap(({ stale }) => stale),
      ({ pin }) => pin,
    ),
  };
}

function joinFields(parts: FieldVerdict[]): FieldVerdict {
  const isSplit = parts.some(({ camps }) => camps.length > 1);
  const camps = new Map<string, Camp>();
  for (const { value, columns } of parts.flatMap((part) => part.camps)) {
    // Environments that each agree within themselves are no disagreement.
    const key = isSplit ? value : '';
    const camp = camps.get(key) ?? { value, columns: [] };
    camps.set(key, { ...camp, columns: [...new Set([...camp.columns, ...columns])] });
  }
  const all = (list: 'odd' | 'undecided' | 'declined' | 'pinned'): string[] => [
    ...new Set(parts.flatMap((part) => part[list])),
  ];
  return {
    field: parts[0]!.field,
    camps: [...camps.values()],
    odd: all('odd'),
    undecided: all('undecided'),
    declined: all('declined'),
    pinned: all('pinned'),
    any: parts.some(({ any }) => any),
    shortfall: parts.find(({ shortfall }) => shortfall)?.shortfall,
  };
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
