// Puts runs of one corpus side by side.
import { Column, type ColumnInfo } from '../model/column.ts';
import { Comparison } from '../model/comparison.ts';
import { engineOf, namePlaces, placedAt, placeOf, withhold } from '../model/environments.ts';
import type { Place } from '../model/environments.ts';
import { InputError } from '../model/errors.ts';
import { quote } from '../model/words.ts';
import { runFromReport } from './from-report.ts';
import type { ReportFile } from './merge.ts';
import type { Run } from './report.ts';

/** One suite of one run. */
export interface Visit {
  file: string;
  title?: string;
  runtime: string;
  comparison: Comparison;
}

/** A column of one run, and where it ran. */
export interface Seat {
  visit: Visit;
  column: Column;
  environment: string;
  place: Place;
}

type Aspect = [difference: string, of: (comparison: Comparison) => unknown];

/** What must be the same for two runs' answers to be compared. */
export const COMPARABLE: Aspect[] = [
  ['another corpus', ({ corpusSha256 }) => corpusSha256],
  ['other fields', ({ fields }) => fields],
  ['other types', ({ typed }) => typed.map(({ type }) => type)],
  ['another normalize', ({ normalized = false }) => normalized],
];

const JOINABLE: Aspect[] = [
  ...COMPARABLE,
  ['other vectors', ({ corpus }) => corpus.ids],
  ['other rules', ({ typed, accepts }) => [typed, accepts]],
  ['other exceptions', ({ pins }) => pins],
  ['another --min-live', ({ minLive }) => minLive],
  ['another --allow-skips', ({ setup }) => setup.allowSkips ?? false],
];

export function checkAlike(visit: Visit, other: Comparison, name: string, aspects: Aspect[]): void {
  const { file, comparison } = visit;
  const [difference] =
    aspects.find(([, of]) => JSON.stringify(of(comparison)) !== JSON.stringify(of(other))) ?? [];
  if (difference)
    throw new InputError(`its suite ${quote(comparison.id)} has ${difference} than ${name}`, {
      file,
    });
}

export function visitsOf({ file, report }: ReportFile): Visit[] {
  const { title, environment, comparisons } = runFromReport(report);
  const { runtime } = environment;
  return comparisons.map((comparison) => ({ file, title, runtime, comparison }));
}

/** A program has no engine of its own, and belongs with the run that started it. */
export function seatsOf(visit: Visit): Seat[] {
  const columns = visit.comparison.columns.filter(({ info }) => !info.aside);
  const isSingle = columns.every(({ info }) => placeOf(info) === undefined);
  return columns.map((column) => {
    const { environment = visit.runtime } = column.info;
    const home = isSingle && !engineOf(environment) ? visit.runtime : environment;
    return { visit, column, environment, place: { environment: home, label: visit.title } };
  });
}

/** Each seat's place, by its name. */
export function placesOf<Item extends { place: Place }>(seats: Item[]): Map<Item, string> {
  const keyOf = ({ place }: Item): string => JSON.stringify([place.environment, place.label]);
  const places = new Map(seats.map((seat) => [keyOf(seat), seat.place]));
  const [keys, names] = [[...places.keys()], namePlaces([...places.values()])];
  return new Map(seats.map((seat) => [seat, names[keys.indexOf(keyOf(seat))]!]));
}

/** One run is given back as it is. Several are judged anew, each environment apart. */
export function joinRuns(reports: readonly ReportFile[]): Run {
  const first = reports[0]!;
  if (reports.length === 1) return runFromReport(first.report);
  const idsOf = ({ report }: ReportFile): string =>
    report.suites
      .map(({ id }) => quote(id))
      .sort()
      .join(', ');
  const stranger = reports.find((it) => idsOf(it) !== idsOf(first));
  if (stranger) {
    const cause = `it is of another corpus: ${idsOf(stranger)}, and ${first.file} of ${idsOf(first)}`;
    throw new InputError(cause, { file: stranger.file });
  }
  const visits = reports.flatMap(visitsOf);
  const titles = new Set(reports.map(({ report }) => report.title));
  const runtimes = new Set(reports.flatMap(({ report }) => report.environment.runtime.split('; ')));
  return {
    title: titles.size === 1 ? first.report.title : undefined,
    environment: { ...first.report.environment, runtime: [...runtimes].join('; ') },
    comparisons: first.report.suites.map(({ id }) =>
      joinSuite(visits.filter(({ comparison }) => comparison.id === id)),
    ),
  };
}

function joinSuite(visits: Visit[]): Comparison {
  const first = visits[0]!;
  for (const visit of visits) checkAlike(visit, first.comparison, first.file, JOINABLE);
  const seats = visits.flatMap(seatsOf);
  const isLive = ({ column }: Seat): boolean => column.info.kind === 'live';
  const hasOnePlace = new Set(placesOf(seats.filter(isLive)).values()).size < 2;
  const nameOf = ({ column: { info } }: Seat): string => info.implementation ?? info.name;

  // What ran outside any browser, in one way and with the same answers, stays one column.
  const needsPlace = (seat: Seat): boolean => {
    if (!isLive(seat)) return false;
    const namesakes = seats.filter((it) => nameOf(it) === nameOf(seat));
    if (namesakes.some((it) => !isLive(it) || it.column.info.implementation)) return true;
    if (hasOnePlace) return false;
    if ((engineOf(seat.environment) ?? 'node') !== 'node') return true;
    const one = namesakes[0]!;
    return namesakes.some((it) => it.environment !== one.environment || conflict(one, it));
  };
  const places = placesOf(seats.filter(needsPlace));
  const byName = new Map<string, Seat[]>();
  for (const seat of seats) {
    const { info } = seat.column;
    const place = places.get(seat);
    const { name } = place === undefined ? info : placedAt(info, place);
    byName.set(name, [...(byName.get(name) ?? []), seat]);
  }
  const names = [...new Set(seats.map(nameOf))];
  const columns = [...byName.values()]
    .sort(([a], [b]) => names.indexOf(nameOf(a!)) - names.indexOf(nameOf(b!)))
    .map((same) => oneColumn(same, places.get(same[0]!)));

  // Each run's gate goes on holding its own columns, under their new names.
  const isGated = visits.some(({ comparison }) => comparison.setup.gate);
  const decides = ({ visit, column }: Seat): boolean => visit.comparison.deciding.includes(column);
  const gate = [...byName].flatMap(([name, same]) => (same.some(decides) ? name : []));
  const withheld = visits.flatMap(({ comparison }) => [...comparison.withheld]);
  return new Comparison({
    ...first.comparison.setup,
    columns,
    notices: [...new Set(visits.flatMap(({ comparison }) => comparison.notices))],
    withheld: new Map(places.size === 0 ? withheld : []),
    gate: isGated ? gate : undefined,
    statuses: undefined,
  });
}

function oneColumn(seats: Seat[], place: string | undefined): Column {
  const first = seats[0]!;
  for (const seat of seats.slice(1)) {
    const cause = conflict(first, seat);
    if (cause) {
      throw new InputError(`${seat.column.name} ${cause} than in ${first.visit.file}`, {
        file: seat.visit.file,
      });
    }
  }
  const { info, size } = first.column;
  const placed: ColumnInfo | undefined =
    place === undefined ? undefined : placedAt({ ...info, environment: first.environment }, place);
  const column = new Column(placed ?? info, size);
  for (let row = 0; row < size; row++) {
    const from = (seats.find((it) => !isLeftOut(it, row)) ?? first).column;
    column.setCell(row, from.cell(row), from.artifacts(row));
  }
  if (placed) withhold(column, first.visit.comparison.withheld);
  return column;
}

function isLeftOut({ visit, column }: Seat, row: number): boolean {
  return visit.comparison.withheld.has(row) && column.state(row) === 'absent';
}

function conflict(a: Seat, b: Seat): string | undefined {
  if (a === b) return undefined;
  const [one, other] = [a.column, b.column];
  if (one.info.version !== other.info.version) return 'has another version';
  if (one.info.role !== other.info.role) return 'has another role';
  const id = a.visit.comparison.corpus.ids.find(
    (_, row) =>
      !isLeftOut(a, row) &&
      !isLeftOut(b, row) &&
      (one.state(row) !== other.state(row) || one.packedValues(row) !== other.packedValues(row)),
  );
  return id === undefined ? undefined : `has another answer for ${quote(id)}`;
}
