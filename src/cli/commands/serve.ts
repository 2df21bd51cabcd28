// `serve`: puts the built game at an address, and tells a person or a program where.

import { renderUnicodeCompact } from 'uqr';
import { EXIT_OK, JSON_OPTION, wholeNumber, type Command, type Terminal } from '../command';
import { lanAddresses, type Interfaces } from '../lan';
import { LOOPBACK, type GameServer, type ServerOptions } from '../server';

/** Fixed, because a browser keeps saves by address; and not one that other tools favour. */
const DEFAULT_PORT = 4747;
const HIGHEST_PORT = 65535;
const EVERY_INTERFACE = '0.0.0.0';

/** In modules: the blank margin by which a camera finds the code. */
const QR_BORDER = 2;
const WHITE_ON_BLACK = '\x1b[97;40m';
const USUAL_COLOURS = '\x1b[0m';

const urlAt = (address: string, port: number): string => `http://${address}:${port}/`;

/** Where the game is when `serve` is given no options. */
export const DEFAULT_URL = urlAt(LOOPBACK, DEFAULT_PORT);

const OPTIONS = {
  port: {
    type: 'string',
    placeholder: 'N',
    help: `The port: ${DEFAULT_PORT} unless given, 0 for any free one`,
  },
  lan: { type: 'boolean', help: 'Also serve to the local network, and show a QR code' },
  json: JSON_OPTION,
} as const;

export interface ServeHost {
  readonly gameFolder: string;
  networkInterfaces(): Interfaces;
  startServer(options: ServerOptions): Promise<GameServer>;
}

/** The blocks stand for the light modules, so a light theme needs its colours overridden. */
function qrCode(url: string, hasColour: boolean): string {
  return renderUnicodeCompact(url, { border: QR_BORDER })
    .split('\n')
    .map((row) => (hasColour ? `  ${WHITE_ON_BLACK}${row}${USUAL_COLOURS}` : `  ${row}`))
    .join('\n');
}

function invitePhone([best, ...others]: readonly string[], terminal: Terminal): void {
  if (best === undefined) return;
  terminal.print(`On a phone on the same network, scan this or open ${best}`);
  terminal.print(`\n${qrCode(best, terminal.hasColour)}\n`);
  if (others.length > 0) terminal.print(`If that does not open, try ${others.join(' or ')}`);
}

export function serveCommand(host: ServeHost): Command<typeof OPTIONS> {
  return {
    name: 'serve',
    summary: 'Serve the game to a browser',
    usage: ['[--port N] [--lan] [--json]'],
    options: OPTIONS,
    maxPositionals: 0,

    async run({ values: { port: wanted, lan, json } }, terminal) {
      const addresses = lan ? lanAddresses(host.networkInterfaces()) : [];
      const { port } = await host.startServer({
        folder: host.gameFolder,
        host: lan ? EVERY_INTERFACE : LOOPBACK,
        port: wanted === undefined ? DEFAULT_PORT : wholeNumber('--port', wanted, 0, HIGHEST_PORT),
      });
      const url = urlAt(LOOPBACK, port);
      const lanUrls = addresses.map((address) => urlAt(address, port));

      if (json) {
        terminal.print(JSON.stringify({ url, port, lanUrls }));
      } else {
        terminal.print(`\nBy a Whisker is at ${url}`);
        if (lan) invitePhone(lanUrls, terminal);
        else terminal.print('To play on a phone, add --lan (with npm: npm start -- --lan).');
        terminal.print('Press Ctrl+C to stop.');
      }
      if (lan && lanUrls.length === 0) {
        terminal.printError(
          "This computer is on no network. Join the phone's Wi-Fi and try again.",
        );
      }
      return EXIT_OK;
    },
  };
}
