// `run`: plays a list of presses through the game's real step, and tells how the run ends.

import type { CourseId } from '../../core/courses/course-id';
import { NO_ASSISTS } from '../../core/progress/settings';
import type { Recording } from '../../core/replay/recording';
import { courseOf } from '../../core/replay/replay';
import type { Course } from '../../core/sim/course';
import { Run } from '../../core/sim/run';
import { EXIT_OK, JSON_OPTION, UsageError, type Command } from '../command';
import { chooseCourse, chooseRuleset, COURSE_OPTIONS, openLevel } from '../course-choice';
import { readPressesFile } from '../files/presses-file';
import { isStandardInput, type FileHost } from '../files/text-file';
import { reportRun } from '../run-report';

const OPTIONS = {
  presses: {
    type: 'string',
    placeholder: 'FILE',
    help: 'A JSON list of [down, up] ticks, or the JSON from prove; - reads standard input',
  },
  ...COURSE_OPTIONS,
  json: JSON_OPTION,
} as const;

export function runCommand(host: FileHost, linkAddress: string): Command<typeof OPTIONS> {
  return {
    name: 'run',
    summary: 'Play a list of presses, and say how the run ends',
    usage: [
      'LEVEL --presses FILE [--speed N] [--rules N] [--json]',
      '--seed N --metres M --presses FILE [--rules N] [--json]',
    ],
    options: OPTIONS,
    maxPositionals: 1,

    async run(args, terminal) {
      const { presses: pressesPath, json } = args.values;
      const choice = chooseCourse(args);
      const ruleset = chooseRuleset(args);
      if (!pressesPath) {
        throw new UsageError('Give the presses with --presses FILE, or --presses - for a pipe.');
      }
      const play = async (id: CourseId, course: Course): Promise<number> => {
        const presses = await readPressesFile(pressesPath, host);
        const run = new Run(course);
        const recording: Recording = {
          rules: course.rules.id,
          course: id,
          checkpoint: 0,
          presses,
          turns: null,
          ticks: run.play(presses).tick,
          assists: NO_ASSISTS,
        };
        terminal.print(reportRun(recording, run, { linkAddress, json }));
        return EXIT_OK;
      };

      if (choice.kind === 'endless') return play(choice, courseOf(choice, { ruleset }));
      if (isStandardInput(choice.path) && isStandardInput(pressesPath)) {
        throw new UsageError('Only one of the level and the presses can come from standard input.');
      }
      const { id, course } = await openLevel(choice, ruleset, host);
      return play(id, course);
    },
  };
}
