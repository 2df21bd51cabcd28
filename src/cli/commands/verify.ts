// `verify`: plays the run that a link holds, and tells how it ends, as `run` would.

import { readLink } from '../../core/replay/link';
import { EXIT_OK, JSON_OPTION, UsageError, type Command } from '../command';
import { isStandardInput, readTextFile, type FileHost } from '../files/text-file';
import { reportRun } from '../run-report';

const OPTIONS = { json: JSON_OPTION } as const;

export function verifyCommand(host: FileHost, linkAddress: string): Command<typeof OPTIONS> {
  return {
    name: 'verify',
    summary: 'Play the run in a link or a message, and say how it ends',
    usage: ['LINK [--json]', '- [--json]'],
    options: OPTIONS,
    maxPositionals: 1,

    async run({ values: { json }, positionals: [given] }, terminal) {
      if (given === undefined) {
        throw new UsageError('Give a link or a code, or - to read one from standard input.');
      }
      const text = isStandardInput(given) ? (await readTextFile(given, host)).text : given;
      const { recording, run, name } = readLink(text);
      terminal.print(reportRun(recording, run, { linkAddress, json, name }));
      return EXIT_OK;
    },
  };
}
