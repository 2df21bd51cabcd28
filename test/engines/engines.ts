// Chromium, Firefox and WebKit behind the few things that all three can be asked to do.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { LOOPBACK } from '../../src/cli/server';
import { launchChromium } from '../browser/support/chromium';

export interface Engine {
  visit(url: string): Promise<unknown>;
  /** Gives an expression's value, or what its promise resolves to. */
  evaluate(expression: string): Promise<unknown>;
  /** In CSS pixels. */
  tap(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

const SCREEN = { width: 480, height: 640 };
const POLL_MS = 50;
/** Only there to end a hang. */
const PATIENCE_MS = 60_000;

export async function eventually<Value>(what: string, look: () => Promise<Value>): Promise<Value> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const value = await look();
    if (value) return value;
  }
  throw new Error(`Never reached ${what}`);
}

/** The file of a Debian package whose path ends so. */
function installed(packages: string, ending: string): string {
  const files = execFileSync('dpkg', ['--listfiles', packages], { encoding: 'utf8' }).split('\n');
  const file = files.find((path) => path.endsWith(ending));
  if (!file) throw new Error(`${packages} has no ${ending}. Run .ci/engines to install it.`);
  return file;
}

/** Hangs up on whoever calls. As a browser's proxy, it keeps that browser off the network. */
async function deadEnd(): Promise<{ server: Server; port: number }> {
  const server = createServer((socket) => socket.destroy()).listen(0, LOOPBACK);
  await once(server, 'listening');
  return { server: server.unref(), port: (server.address() as AddressInfo).port };
}

async function chromium(): Promise<Engine> {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: SCREEN, hasTouch: true });
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    tap: (x, y) => page.touchscreen.tap(x, y),
    close: () => browser.close(),
  };
}

async function firefox(): Promise<Engine> {
  const proxy = await deadEnd();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: installed('firefox-esr', '/bin/firefox-esr'),
    defaultViewport: SCREEN,
    timeout: PATIENCE_MS,
    extraPrefsFirefox: {
      // A manual proxy, which Firefox uses for everything but loopback.
      'network.proxy.type': 1,
      'network.proxy.http': LOOPBACK,
      'network.proxy.http_port': proxy.port,
      'network.proxy.ssl': LOOPBACK,
      'network.proxy.ssl_port': proxy.port,
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disablePrefetch': true,
      'app.update.enabled': false,
      'datareporting.policy.dataSubmissionEnabled': false,
      'toolkit.telemetry.enabled': false,
    },
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    tap: (x, y) => page.touchscreen.tap(x, y),
    close: () => browser.close().finally(() => proxy.server.close()),
  };
}

/** Needs a display. Its MiniBrowser fetches nothing of its own, and its taps are a mouse's. */
async function webKit(): Promise<Engine> {
  const binary = installed('libwebkit2gtk-4.1-0', '/MiniBrowser');
  const { server, port } = await deadEnd();
  await once(server.close(), 'close');
  const driver = spawn('WebKitWebDriver', [`--host=${LOOPBACK}`, `--port=${port}`], {
    stdio: 'ignore',
    // Without a GPU, compositing only slows it down.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  await once(driver, 'spawn');

  async function send(method: string, path: string, body?: object) {
    const url = `http://${LOOPBACK}:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await eventually("WebKit's driver", () => send('GET', '/status').catch(() => null));
    const options = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    const { sessionId } = await send('POST', '/session', {
      capabilities: { alwaysMatch: options },
    });
    const ask = (path: string, body: object) => send('POST', `/session/${sessionId}/${path}`, body);
    return {
      visit: (url) => ask('url', { url }),
      evaluate: (expression) => ask('execute/sync', { script: `return (${expression})`, args: [] }),
      tap(x, y) {
        const actions = [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return ask('actions', { actions: [{ type: 'pointer', id: 'finger', actions }] });
      },
      close: () => send('DELETE', `/session/${sessionId}`).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}

export const ENGINES = { Chromium: chromium, Firefox: firefox, WebKit: webKit };
