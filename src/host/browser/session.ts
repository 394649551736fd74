import { setTimeout as sleep } from 'node:timers/promises';
import { retry, type Command, type Transport } from './transport.ts';

const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf';
const QUIT_GRACE_MS = 5000;
// The script timeout stays below the 300 s after which Node's fetch gives up on a response.
const TIMEOUTS = { script: 280_000, pageLoad: 60_000 };

/** Runs in the page, so it can use nothing from the scope around it. Its data travels as JSON. */
export type PageFunction<Args extends unknown[], Result> = (
  ...args: Args
) => Result | Promise<Result>;

/** A browser under our control, local or remote. */
export class Browser {
  private readonly transport: Transport;
  private readonly cleanUp: (() => Promise<void>) | undefined;

  private constructor(transport: Transport, cleanUp?: () => Promise<void>) {
    this.transport = transport;
    this.cleanUp = cleanUp;
  }

  static async over(transport: Transport, cleanUp?: () => Promise<void>): Promise<Browser> {
    const browser = new Browser(transport, cleanUp);
    await browser.post('SetTimeouts', '/timeouts', TIMEOUTS);
    return browser;
  }

  /** In the driver's words. */
  get name(): string {
    return this.transport.capabilities.browserName ?? 'an unnamed browser';
  }

  get version(): string {
    return this.transport.capabilities.browserVersion ?? 'unknown';
  }

  send(command: Command): Promise<unknown> {
    return this.transport.send(command);
  }

  async goto(url: string): Promise<void> {
    await this.post('Navigate', '/url', { url });
  }

  async resize(width: number, height: number): Promise<void> {
    await this.post('SetWindowRect', '/window/rect', { width, height });
  }

  async evaluate<Args extends unknown[], Result>(
    run: PageFunction<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    // Transpilers that keep function names wrap inner functions in calls to `__name`.
    const script = `const [json, done] = arguments, __name = (inner) => inner;
      Promise.resolve().then(() => (${run.toString()})(...JSON.parse(json))).then(
        (value) => done(JSON.stringify({ value })),
        (error) => done(JSON.stringify({ error: String(error) })));`;
    const body = { script, args: [JSON.stringify(args)] };
    const json = (await this.post('ExecuteAsyncScript', '/execute/async', body)) as string;
    const { value, error } = JSON.parse(json) as { value: Result; error?: string };
    if (error !== undefined) throw new Error(error);
    return value;
  }

  /** Polls until `probe` gives something truthy, and returns that. */
  waitFor<Args extends unknown[], Result>(
    probe: PageFunction<Args, Result>,
    ...args: Args
  ): Promise<NonNullable<Result>> {
    return retry(async () => {
      const result = await this.evaluate(probe, ...args);
      if (!result) throw new Error(`timed out on ${probe.toString()} with ${JSON.stringify(args)}`);
      return result;
    });
  }

  async click(selector: string): Promise<void> {
    const id = await this.find(selector);
    await this.post('ElementClick', `/element/${id}/click`, { id });
  }

  /** Given an absolute path and an `<input type="file">`, picks that file. */
  async type(selector: string, text: string): Promise<void> {
    const id = await this.find(selector);
    await this.post('ElementSendKeys', `/element/${id}/value`, { id, text });
  }

  /** The viewport, as a PNG. */
  async screenshot(): Promise<Uint8Array> {
    const name = 'WebDriver:TakeScreenshot';
    const png = await this.send({
      name,
      method: 'GET',
      path: '/screenshot',
      body: { full: false },
    });
    return Buffer.from(png as string, 'base64');
  }

  /** Never throws: the browser may have crashed already. */
  async close(): Promise<void> {
    const quit = this.send({ name: 'Marionette:Quit', method: 'DELETE', path: '' }).catch(() => {});
    await Promise.race([quit, sleep(QUIT_GRACE_MS, undefined, { ref: false })]);
    await this.cleanUp?.();
  }

  private async find(selector: string): Promise<string> {
    const found = await this.post('FindElement', '/element', {
      using: 'css selector',
      value: selector,
    });
    return (found as Record<typeof ELEMENT_KEY, string>)[ELEMENT_KEY];
  }

  private post(name: string, path: string, body: object): Promise<unknown> {
    return this.send({ name: `WebDriver:${name}`, method: 'POST', path, body });
  }
}
