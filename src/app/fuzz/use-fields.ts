import { useEffect } from 'react';
import { DEFAULT_MUTANTS } from '../../engine/fuzz/campaign.ts';
import { freshSeed } from '../../engine/fuzz/seeds.ts';
import { setParams, useParams } from '../links/navigation.ts';
import type { Settings } from './session.ts';

const NAMES = ['n', 'seed', 'filter', 'known'] as const;

/** The form as it was typed, by the names that a link has for it. */
type Fields = Record<(typeof NAMES)[number], string>;

export interface Form {
  fields: Fields;
  change: (changes: Partial<Fields>) => void;
  /** The settings to start with. An empty seed is drawn now. */
  settle: () => Settings;
  /** Whether a campaign was started with other settings than these. */
  differsFrom: (settings: Settings) => boolean;
}

/** By the run's id, for a link that has no settings, such as the tab's. */
const lastFields = new Map<string, Fields>();
/** A drawn seed is in the link, to repeat the campaign, but its box stays empty, to draw again. */
const drawnSeeds = new Map<string, string>();

/** The settings are all the link's, or else all as they were left, and never a mix. */
export function useFields(run: string): Form {
  const params = useParams();
  const isLinked = NAMES.some((name) => params[name] !== undefined);
  const last = isLinked ? undefined : lastFields.get(run);
  const { n = String(DEFAULT_MUTANTS), seed = '', filter = '', known = '' } = last ?? params;
  useEffect(() => {
    if (isLinked) lastFields.set(run, { n, seed, filter, known });
    else if (lastFields.has(run)) setParams({ n, seed, filter, known });
  }, [run, isLinked, n, seed, filter, known]);

  const fields = { n, seed: seed === drawnSeeds.get(run) ? '' : seed, filter, known };
  const settings = {
    count: Number(n),
    filter: filter.split(/\s+/).filter(Boolean),
    includeKnown: known === '1',
  };
  return {
    fields,
    change(changes) {
      drawnSeeds.delete(run);
      setParams({ ...fields, ...changes });
    },
    settle() {
      const used = fields.seed || String(freshSeed());
      if (!fields.seed) drawnSeeds.set(run, used);
      setParams({ ...fields, seed: used });
      return { ...settings, seed: Number(used) };
    },
    differsFrom: (other) =>
      (seed !== '' && Number(seed) !== other.seed) ||
      settings.count !== other.count ||
      settings.includeKnown !== other.includeKnown ||
      settings.filter.join(' ') !== other.filter.join(' '),
  };
}
