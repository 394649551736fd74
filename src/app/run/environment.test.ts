import { expect, test } from 'vitest';
import { identify } from './environment.ts';

const BLINK = 'AppleWebKit/537.36 (KHTML, like Gecko)';
const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';

test.each([
  ['(X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0', 'Firefox 153, Linux', 'firefox'],
  [`(X11; Linux) ${BLINK} HeadlessChrome/156.0 Safari/537.36`, 'Chromium 156, Linux', 'chromium'],
  [`(Linux; Android 10) ${BLINK} Chrome/150.0 Safari/537.36`, 'Chromium 150, Android', 'chromium'],
  [`(Windows NT 10.0) ${BLINK} Chrome/150.0 Edg/151.0`, 'Edge 151, Windows', 'chromium'],
  [`(Macintosh) ${WEBKIT} Version/18.4 Safari/605.1.15`, 'Safari 18.4, macOS', 'webkit'],
  [`(iPhone; like Mac OS X) ${WEBKIT} CriOS/150.0 Safari/604.1`, 'WebKit, iOS', 'webkit'],
  [`(X11; Linux) ${WEBKIT} Version/60.5 Safari/605.1.15`, 'WebKit, Linux', 'webkit'],
  ['', 'an unknown browser', undefined],
])('%s is %s', (agent, runtime, engine) => {
  expect(identify(`Mozilla/5.0 ${agent}`)).toMatchObject({ runtime, engine });
});
