import type { Engine } from '../../model/sightings.ts';

export interface BrowserIdentity {
  /** As in "Firefox 153". */
  name: string;
  /** As in "Firefox 153, Linux". */
  runtime: string;
  engine?: Engine;
}

// In order, because each browser also claims to be those below it.
const BROWSERS: [RegExp, string, Engine][] = [
  [/Firefox\/(\d+)/, 'Firefox', 'firefox'],
  [/Edg\/(\d+)/, 'Edge', 'chromium'],
  [/OPR\/(\d+)/, 'Opera', 'chromium'],
  [/Chrome\/(\d+)/, 'Chromium', 'chromium'],
  [/(?:Macintosh|iPhone|iPad).*Version\/(\d+(?:\.\d+)?)/, 'Safari', 'webkit'],
  [/AppleWebKit\//, 'WebKit', 'webkit'],
];

const SYSTEMS: [RegExp, string][] = [
  [/Android/, 'Android'],
  [/iPhone|iPad/, 'iOS'],
  [/Windows/, 'Windows'],
  [/Macintosh/, 'macOS'],
  [/CrOS/, 'ChromeOS'],
  [/Linux/, 'Linux'],
];

export function identify(userAgent: string): BrowserIdentity {
  const [pattern, brand = 'an unknown browser', engine] =
    BROWSERS.find(([candidate]) => candidate.test(userAgent)) ?? [];
  const name = [brand, pattern?.exec(userAgent)?.[1]].filter(Boolean).join(' ');
  const system = SYSTEMS.find(([candidate]) => candidate.test(userAgent))?.[1];
  return { name, runtime: system ? `${name}, ${system}` : name, engine };
}
