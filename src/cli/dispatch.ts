// Picks the command that a command line names, checks its arguments and reports what goes wrong.

import { parseArgs } from 'node:util';
import {
  EXIT_FAILED,
  EXIT_OK,
  EXIT_USAGE,
  FileError,
  UsageError,
  type Arguments,
  type Command,
  type Options,
  type Terminal,
} from './command';
import { commandHelp, HELP_OPTION, PROGRAM, programHelp } from './help';
import { printable } from './printable';

export interface Program {
  readonly version: string;
  /** The first one runs when none is named. */
  readonly commands: readonly Command[];
}

export function describeError(error: unknown): string {
  const message = printable(error instanceof Error ? error.message : String(error));
  return error instanceof FileError ? message : `${PROGRAM}: ${message}`;
}

/** Parses loosely and checks here, since the strict mode's messages are written for programmers. */
function readArguments(command: Command, args: readonly string[]): Arguments<Options> {
  const options: Options = { ...command.options, help: HELP_OPTION };
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const type = options[name]?.type;
    if (!type) throw new UsageError(`"${command.name}" has no option ${rawName}.`);
    if (type === 'boolean' && value !== undefined) {
      throw new UsageError(`${rawName} takes no value.`);
    }
    if (type === 'string' && (value === undefined || (!inlineValue && value.startsWith('--')))) {
      throw new UsageError(`${rawName} needs a value.`);
    }
  }
  const extra = positionals[command.maxPositionals];
  if (extra !== undefined) throw new UsageError(`"${command.name}" did not expect "${extra}".`);
  return { values, positionals };
}

/** Runs a command line, less the program's name, and gives the exit code. It never throws. */
export async function dispatch(
  { version, commands }: Program,
  args: readonly string[],
  terminal: Terminal,
): Promise<number> {
  const show = (text: string): number => {
    terminal.print(text);
    return EXIT_OK;
  };
  const [first] = args;
  if (first === '--help' || first === '-h' || first === 'help') return show(programHelp(commands));
  if (first === '--version' || first === '-v') return show(version);

  const isNamed = first !== undefined && !first.startsWith('-');
  const command = isNamed ? commands.find(({ name }) => name === first) : commands[0];
  try {
    if (!command) {
      const names = commands.map(({ name }) => name).join(', ');
      throw new UsageError(`There is no command "${first}". The commands are: ${names}.`);
    }
    const given = readArguments(command, isNamed ? args.slice(1) : args);
    return given.values.help ? show(commandHelp(command)) : await command.run(given, terminal);
  } catch (error) {
    terminal.printError(describeError(error));
    if (!(error instanceof UsageError)) return EXIT_FAILED;
    terminal.printError(`See "${command ? `${PROGRAM} ${command.name}` : PROGRAM} --help".`);
    return EXIT_USAGE;
  }
}
