// A web server for the built game, which answers from one folder and nowhere else.

import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

export const LOOPBACK = '127.0.0.1';

export interface ServerOptions {
  readonly folder: string;
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
}

export interface GameServer {
  readonly port: number;
  close(): Promise<void>;
}

/** Parcel puts a hash of the content in such a name, so the file behind it never changes. */
const HASHED_NAME = /\.[0-9a-f]{8}\.\w+$/;
const CACHE_FOR_GOOD = 'public, max-age=31536000, immutable';

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain' }).end(`${reason}\n`);
}

function answerFrom(folder: string): RequestListener {
  const compress = compression();
  const sendFile = sirv(folder, {
    // Looks at the disk on each request. Otherwise a rebuild crashes a running server.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader('Cache-Control', HASHED_NAME.test(path) ? CACHE_FOR_GOOD : 'no-cache');
      response.setHeader('Vary', 'Accept-Encoding');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
    onNoMatch: (_request, response) => refuse(response, 404, 'Not found'),
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      refuse(response, 405, 'Method not allowed');
      return;
    }
    // sirv throws on a range that ends before it starts, and the game needs only whole files.
    delete request.headers.range;
    compress(request, response);
    sendFile(request, response);
  };
}

function explain(error: NodeJS.ErrnoException, port: number): Error {
  const remedy = 'Choose another with --port N, or any free one with --port 0.';
  if (error.code === 'EADDRINUSE') {
    return new Error(`Port ${port} is already in use, perhaps by this game. ${remedy}`);
  }
  return error.code === 'EACCES' ? new Error(`You may not use port ${port}. ${remedy}`) : error;
}

export async function startServer({ folder, host, port }: ServerOptions): Promise<GameServer> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`The game is not built: ${folder} has no index.html. Run "npm run build".`);
  }
  const server = createServer(answerFrom(folder)).listen(port, host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw explain(error, port);
  });
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
