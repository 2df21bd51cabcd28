// What `serve` asks for and prints. The network and the server are made up, so nothing listens.

import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { serveCommand } from '../../../src/cli/commands/serve';
import type { Interfaces } from '../../../src/cli/lan';
import type { ServerOptions } from '../../../src/cli/server';
import { runCommands } from '../terminal';

const FREE_PORT = 50123;

const at = (address: string, more = {}) =>
  ({ address, family: 'IPv4', internal: false, ...more }) as NetworkInterfaceInfo;

const OFFLINE = { lo: [at('127.0.0.1', { internal: true })], eth0: [at('169.254.7.7')] };
const LAPTOP = {
  ...OFFLINE,
  docker0: [at('172.17.0.1')],
  'vEthernet (WSL)': [at('192.168.200.1')],
  eth1: [at('10.0.0.8')],
  wlan0: [at('fe80::1', { family: 'IPv6' }), at('192.168.1.23')],
};

async function serve(args: string[], interfaces: Interfaces = LAPTOP, hasColour = false) {
  const started: ServerOptions[] = [];
  const command = serveCommand({
    gameFolder: 'www',
    networkInterfaces: () => interfaces,
    async startServer(options) {
      started.push(options);
      return { port: options.port || FREE_PORT, close: async () => {} };
    },
  });
  return { started, ...(await runCommands([command], args, hasColour)) };
}

test('it stays on loopback unless told otherwise', async () => {
  const { started, code, out } = await serve([]);
  expect(started).toEqual([{ folder: 'www', host: '127.0.0.1', port: 4747 }]);
  expect(out).toContain('http://127.0.0.1:4747/');
  expect(out).not.toContain('192.168');
  expect(code).toBe(0);
});

test('--json gives the port that was really taken', async () => {
  const { out } = await serve(['--port', '0', '--json']);
  expect(JSON.parse(out)).toEqual({ url: 'http://127.0.0.1:50123/', port: FREE_PORT, lanUrls: [] });
});

test.each(['abc', '-1', '65536', '80.5', '1e3', ''])('--port "%s" is refused', async (port) => {
  const { started, code, err } = await serve(['--port', port]);
  expect(err).toContain(`--port takes a whole number from 0 to 65535, not "${port}".`);
  expect({ started, code }).toEqual({ started: [], code: 2 });
});

test('--lan puts real adapters before virtual ones, and home networks first', async () => {
  const { started, out } = await serve(['--lan', '--json', '--port', '9000']);
  expect(started[0]?.host).toBe('0.0.0.0');
  expect(JSON.parse(out).lanUrls).toEqual(
    ['192.168.1.23', '10.0.0.8', '192.168.200.1', '172.17.0.1'].map((ip) => `http://${ip}:9000/`),
  );
});

test('--lan shows a QR code of the best address, and names the others', async () => {
  const { out } = await serve(['--lan']);
  const code = renderUnicodeCompact('http://192.168.1.23:4747/', { border: 2 });
  expect(out.replace(/^ {2}/gm, '')).toContain(code);
  expect(out).toContain('open http://192.168.1.23:4747/');
  expect(out).toContain('try http://10.0.0.8:4747/');
});

test('the QR code sets its own colours only where the terminal has them', async () => {
  expect((await serve(['--lan'], LAPTOP, true)).out).toContain('\x1b[97;40m█');
  expect((await serve(['--lan'], LAPTOP, false)).out).not.toContain('\x1b');
});

test('--lan with no network says so, and still serves this computer', async () => {
  const { code, out, err } = await serve(['--lan'], OFFLINE);
  expect(err).toContain('no network');
  expect(out).toContain('http://127.0.0.1:4747/');
  expect(out).not.toContain('█');
  expect(code).toBe(0);
});
