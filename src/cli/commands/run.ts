// `run`: plays a list of presses through the game's real step, and tells how the run ends.

import { EndlessCourse } from '../../core/courses/endless/endless-course';
import { TICKS_PER_SECOND } from '../../core/rules/units';
import type { Course } from '../../core/sim/course';
import type { Harm } from '../../core/sim/events';
import { Run } from '../../core/sim/run';
import type { RunState } from '../../core/sim/run-state';
import { EXIT_OK, JSON_OPTION, UsageError, type Command } from '../command';
import { chooseCourse, COURSE_OPTIONS, nameEndless, nameLevel, openLevel } from '../course-choice';
import { readPressesFile } from '../files/presses-file';
import { isStandardInput, type FileHost } from '../files/text-file';
import { printableJson } from '../printable';
import { counted } from '../words';

const OPTIONS = {
  presses: {
    type: 'string',
    placeholder: 'FILE',
    help: 'A JSON list of [down, up] ticks, or the JSON from prove; - reads standard input',
  },
  ...COURSE_OPTIONS,
  json: JSON_OPTION,
} as const;

const CAUSES: Readonly<Record<Harm, string>> = {
  fall: 'a fall',
  stuck: 'getting stuck',
  wall: 'a wall',
  spikes: 'spikes',
  rat: 'a rat',
  drone: 'a drone',
  crow: 'a crow',
  vent: 'a vent',
};

function describeRun(subject: string, state: RunState): string {
  const { outcome, lastHarm, tick, metres, score, hits } = state;
  const cause = outcome === 'dead' && lastHarm ? `, from ${CAUSES[lastHarm]}` : '';
  const time = `${counted(tick, 'tick')} (${(tick / TICKS_PER_SECOND).toFixed(1)} s)`;
  return [
    `${subject}: ${outcome}${cause}.`,
    `${metres} m in ${time}, ${counted(score, 'point')}, ${counted(hits, 'hit')}.`,
  ].join('\n');
}

export function runCommand(host: FileHost): Command<typeof OPTIONS> {
  return {
    name: 'run',
    summary: 'Play a list of presses, and say how the run ends',
    usage: [
      'LEVEL --presses FILE [--speed N] [--json]',
      '--seed N --metres M --presses FILE [--json]',
    ],
    options: OPTIONS,
    maxPositionals: 1,

    async run(args, terminal) {
      const { presses: pressesPath, json } = args.values;
      const choice = chooseCourse(args);
      if (!pressesPath) {
        throw new UsageError('Give the presses with --presses FILE, or --presses - for a pipe.');
      }
      const play = async (subject: string, course: Course): Promise<number> => {
        const state = new Run(course).play(await readPressesFile(pressesPath, host));
        const { outcome, tick: ticks, metres, score, hits } = state;
        terminal.print(
          json
            ? printableJson({ outcome, ticks, metres, score, hits })
            : describeRun(subject, state),
        );
        return EXIT_OK;
      };

      if (choice.kind === 'endless') {
        return play(nameEndless(choice), new EndlessCourse(choice.seed, { metres: choice.metres }));
      }
      if (isStandardInput(choice.path) && isStandardInput(pressesPath)) {
        throw new UsageError('Only one of the level and the presses can come from standard input.');
      }
      const course = await openLevel(choice, host);
      return play(nameLevel(course), course);
    },
  };
}
