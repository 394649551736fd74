import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../model/errors.ts';
import { whyUnavailable, type BrowserName } from './installed.ts';
import { openMarionette } from './marionette.ts';
import { Browser } from './session.ts';
import { retry, type Transport } from './transport.ts';
import { callWebDriver, openWebDriver } from './webdriver.ts';
import { Workspace } from './workspace.ts';

export interface LaunchOptions {
  chromiumArgs?: string[];
  firefoxPrefs?: Record<string, string | number | boolean>;
}

const CHROMIUM_ARGS = [
  '--headless',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // Chromium refuses to start its sandbox as root, which is the usual user in a container.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const FIREFOX_PREFS = {
  'marionette.port': 0,
  // Automation would relax the file:// rules that real users have.
  'security.fileuri.strict_origin_policy': true,
  // The rest keeps Firefox off the network.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'browser.region.network.url': '',
  'browser.newtabpage.enabled': false,
  'browser.startup.page': 0,
  'dom.push.connection.enabled': false,
};

type Starter = (workspace: Workspace, options: LaunchOptions) => Promise<Transport>;

const STARTERS: Record<BrowserName, Starter> = {
  async chromium(workspace, { chromiumArgs = [] }) {
    const port = await freePort();
    await workspace.start('chromedriver', [`--port=${port}`]);
    const args = [...CHROMIUM_ARGS, ...chromiumArgs, `--user-data-dir=${workspace.directory}`];
    return openWebDriver(await readyDriver(port), [{ 'goog:chromeOptions': { args } }]);
  },

  async firefox(workspace, { firefoxPrefs }) {
    const profile = workspace.directory;
    const prefs = Object.entries({ ...FIREFOX_PREFS, ...firefoxPrefs }).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    await writeFile(join(profile, 'user.js'), prefs.join(''));
    const args = ['--headless', '--marionette', '--no-remote', '--profile', profile];
    const env = { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' };
    await workspace.start('firefox', args, { env });
    const portFile = join(profile, 'MarionetteActivePort');
    return retry(async () => openMarionette(Number(await readFile(portFile, 'utf8'))));
  },

  async webkit(workspace) {
    return openWebDriver(await startWebKitDriver(workspace), [{}]);
  },
};

/** Starts an installed browser, without a window and with a fresh profile. */
export async function launch(name: BrowserName, options: LaunchOptions = {}): Promise<Browser> {
  const obstacle = whyUnavailable(name);
  if (obstacle) throw new InputError(`cannot drive ${name}: ${obstacle}`);
  const workspace = new Workspace();
  try {
    return await Browser.over(await STARTERS[name](workspace, options), () => workspace.remove());
  } catch (error) {
    await workspace.remove();
    throw error;
  }
}

const CHROMIUM_OPTIONS = { 'goog:chromeOptions': { args: CHROMIUM_ARGS } };

/** What to ask a server for, and the names under which that may come. */
const REMOTE: Record<BrowserName, { choices: object[]; names: RegExp }> = {
  chromium: { choices: [{ browserName: 'chrome', ...CHROMIUM_OPTIONS }], names: /chrom(e|ium)/i },
  firefox: {
    choices: [{ browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } }],
    names: /firefox/i,
  },
  // WebKitGTK and WPE both call themselves MiniBrowser.
  webkit: {
    choices: [{ browserName: 'MiniBrowser' }, { browserName: 'safari' }],
    names: /MiniBrowser|safari|webkit/i,
  },
};

/** Opens a session on a WebDriver server. Without a name, the server chooses the browser. */
export async function connect(server: string, name?: BrowserName): Promise<Browser> {
  if (!/^https?:/.test(server) || !URL.canParse(server)) {
    throw new InputError('--webdriver needs an http or https URL');
  }
  const choices = name ? REMOTE[name].choices : [CHROMIUM_OPTIONS];
  const browser = await Browser.over(await openWebDriver(server, choices));
  if (!name || REMOTE[name].names.test(browser.name)) return browser;
  await browser.close();
  throw new InputError(
    `asked for ${name}, but the WebDriver server gave ${browser.name} ${browser.version}`,
  );
}

export async function startWebKitDriver(workspace: Workspace): Promise<string> {
  // WebKitGTK has no headless mode. Xvfb picks a free display and writes its number to fd 3.
  const xvfb = await workspace.start(
    'Xvfb',
    ['-displayfd', '3', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] },
  );
  const announced = await once(xvfb.stdio[3]!, 'data', { signal: AbortSignal.timeout(60_000) });
  const env = { DISPLAY: `:${String(announced).trim()}`, NO_AT_BRIDGE: '1' };
  const port = await freePort();
  await workspace.start('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env });
  return readyDriver(port);
}

/** The URL of a local driver, once it answers. */
async function readyDriver(port: number): Promise<string> {
  const server = `http://127.0.0.1:${port}`;
  await retry(() => callWebDriver(server, 'GET', '/status'));
  return server;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
