import { suiteRequirements } from '../../engine/suite.ts';
import type { Requirement } from '../../model/tools.ts';
import type { Loaded } from '../load/load.ts';

export function hasRequirements({ program }: Pick<Loaded, 'program'>): boolean {
  const path = program?.suite.manifest.requirements;
  return path !== undefined && program!.suite.has(path);
}

export function requirementsOf(loaded: Pick<Loaded, 'program'>): Requirement[] {
  return hasRequirements(loaded) ? suiteRequirements(loaded.program!.suite) : [];
}
