// Runs a command line in this process and collects what it prints.

import type { Command } from '../../src/cli/command';
import { dispatch } from '../../src/cli/dispatch';

export async function runCommands(commands: Command[], args: string[], hasColour = false) {
  const out: string[] = [];
  const err: string[] = [];
  const code = await dispatch({ version: '1.2.3', commands }, args, {
    print: (text) => out.push(text),
    printError: (text) => err.push(text),
    hasColour,
  });
  return { code, out: out.join('\n'), err: err.join('\n') };
}
