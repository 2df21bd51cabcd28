// The web server, on loopback, over a folder made for the test.

import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOOPBACK, startServer, type GameServer } from '../../src/cli/server';

const PAGE = '<title>Game</title>';
const SCRIPT = 'console.log("meow");\n'.repeat(20_000);
const OUTSIDE = 'not part of the game';

let root: string;
let folder: string;
let server: GameServer;

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'whisker-'));
  folder = join(root, 'www');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), PAGE);
  writeFileSync(join(folder, 'game.0123abcd.js'), SCRIPT);
  writeFileSync(join(root, 'outside.txt'), OUTSIDE);
  writeFileSync(join(root, 'www-neighbour.txt'), OUTSIDE);
  server = await startServer({ folder, host: LOOPBACK, port: 0 });
});

afterEach(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

const get = (path: string, init?: RequestInit) =>
  fetch(`http://${LOOPBACK}:${server.port}${path}`, init);

/** Sends what `fetch` would tidy up or refuse. */
async function sendRaw(firstLine: string, header = 'Accept: */*'): Promise<string> {
  const socket = connect(server.port, LOOPBACK);
  let reply = '';
  socket.on('data', (data) => (reply += data));
  socket.write(`${firstLine}\r\nHost: game\r\nConnection: close\r\n${header}\r\n\r\n`);
  await once(socket, 'close');
  return reply;
}

test.each(['/', '/index.html', '/?seed=3'])(
  '%s is the page, checked on each visit',
  async (path) => {
    const response = await get(path);
    expect(await response.text()).toBe(PAGE);
    expect(response.headers.get('content-type')).toBe('text/html;charset=utf-8');
    expect(response.headers.get('cache-control')).toBe('no-cache');
  },
);

test('an unchanged page is not sent again', async () => {
  const etag = (await get('/')).headers.get('etag')!;
  expect((await get('/', { headers: { 'if-none-match': etag } })).status).toBe(304);
});

test('a hashed file is cached for good, but its absence is not', async () => {
  expect((await get('/game.0123abcd.js')).headers.get('cache-control')).toContain('immutable');
  const missing = await get('/game.ffffffff.js');
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, null]);
});

test.each([
  ['gzip', 'gzip'],
  ['identity', null],
])('a browser that accepts %s gets the whole script', async (accepted, encoding) => {
  const response = await get('/game.0123abcd.js', { headers: { 'accept-encoding': accepted } });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(await response.text()).toBe(SCRIPT);
});

test.each([
  '/../outside.txt',
  '/%2e%2e/outside.txt',
  '/..%2foutside.txt',
  '/..%5coutside.txt',
  '/../www-neighbour.txt',
])('%s does not leave the folder', async (path) => {
  const reply = await sendRaw(`GET ${path} HTTP/1.1`);
  expect(reply).toMatch(/^HTTP\/1.1 404/);
  expect(reply).not.toContain(OUTSIDE);
});

test.each([
  ['words that are not HTTP', 400, 'hello there', undefined],
  ['a broken escape', 404, 'GET /%E0%A4%A HTTP/1.1', undefined],
  ['a zero byte', 404, 'GET /index.html%00 HTTP/1.1', undefined],
  ['an overlong name', 404, `GET /${'a'.repeat(5000)} HTTP/1.1`, undefined],
  ['a backward range', 200, 'GET / HTTP/1.1', 'Range: bytes=9-2'],
  ['a POST', 405, 'POST / HTTP/1.1', undefined],
])('%s gets %d, and the server goes on', async (_name, status, firstLine, header) => {
  expect(await sendRaw(firstLine, header)).toMatch(new RegExp(`^HTTP/1.1 ${status}`));
  expect((await get('/')).status).toBe(200);
});

test('a rebuild is served without a restart', async () => {
  rmSync(join(folder, 'game.0123abcd.js'));
  writeFileSync(join(folder, 'index.html'), `${PAGE} again`);
  expect((await get('/game.0123abcd.js')).status).toBe(404);
  expect(await (await get('/')).text()).toBe(`${PAGE} again`);
});

test('a busy port is explained', async () => {
  await expect(startServer({ folder, host: LOOPBACK, port: server.port })).rejects.toThrow(
    new RegExp(`Port ${server.port} is already in use.*--port`),
  );
});

test('a missing build is explained', async () => {
  await expect(startServer({ folder: root, host: LOOPBACK, port: 0 })).rejects.toThrow(
    /not built.*npm run build/,
  );
});
