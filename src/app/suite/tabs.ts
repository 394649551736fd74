import type { ComponentType } from 'react';
import { YourColumns } from '../added/YourColumns.tsx';
import { canFuzz, FuzzView } from '../fuzz/FuzzView.tsx';
import { CoverageView } from '../coverage/CoverageView.tsx';
import { isRecording } from '../run/here.ts';
import type { LoadedRun } from '../run/store.ts';
import { Scoreboard } from '../scoreboard/Scoreboard.tsx';
import { hasScoreboard } from '../scoreboard/standings.ts';
import { Timing } from '../timing/Timing.tsx';
import { TREND_TAB } from '../trend/series.ts';
import { hasTrend, TrendView } from '../trend/TrendView.tsx';
import { Disagreements } from './Disagreements.tsx';
import { Exceptions } from './Exceptions.tsx';
import { Implementations } from './Implementations.tsx';
import { Vectors } from './Vectors.tsx';

export interface SuiteTab {
  /** Its `?tab=` in a link. A suite's first tab needs none. */
  id: string;
  title: string;
  View: ComponentType<{ run: LoadedRun }>;
  /** Whether a suite has this tab. Without it, all do. */
  applies?: (run: LoadedRun) => boolean;
}

export const SUITE_TABS: SuiteTab[] = [
  {
    id: 'scoreboard',
    title: 'Scoreboard',
    View: Scoreboard,
    applies: ({ loaded, origin }) => origin !== 'simulation' && hasScoreboard(loaded.comparison),
  },
  { id: 'vectors', title: 'Vectors', View: Vectors },
  { id: TREND_TAB, title: 'Over time', View: TrendView, applies: hasTrend },
  { id: 'disagreements', title: 'Disagreements', View: Disagreements },
  {
    id: 'coverage',
    title: 'Coverage',
    View: CoverageView,
    applies: ({ loaded, origin }) => origin !== 'simulation' && !!loaded.suite?.requirements.length,
  },
  { id: 'fuzz', title: 'Fuzz', View: FuzzView, applies: canFuzz },
  { id: 'implementations', title: 'Implementations', View: Implementations },
  {
    id: 'exceptions',
    title: 'Exceptions',
    View: Exceptions,
    applies: ({ loaded, origin }) => origin !== 'simulation' && loaded.comparison.pins.length > 0,
  },
  {
    id: 'timing',
    title: 'Timing',
    View: Timing,
    applies: ({ loaded, detailed }) => !detailed && loaded.comparison.liveColumns.length > 0,
  },
  {
    id: 'yours',
    title: 'Your columns',
    View: YourColumns,
    applies: ({ origin }) => !isRecording && (origin === 'page' || origin === 'added'),
  },
];
