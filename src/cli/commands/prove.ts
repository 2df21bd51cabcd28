// `prove`: gives the prover's verdict on a level, or on a stretch of an endless course.

import { stretchesOf, type Stretch } from '../../core/courses/endless/stretches';
import {
  DEFAULT_BUDGET,
  proveEndless,
  proveLevel,
  type MapPlace,
  type MapReason,
  type Proof,
} from '../../core/prover/prove';
import { FAIR_MARGIN } from '../../core/rules/rules';
import { MS_PER_TICK } from '../../core/rules/units';
import { RULESET_1 } from '../../core/rulesets/v1';
import {
  EXIT_FAILED,
  EXIT_OK,
  JSON_OPTION,
  UsageError,
  wholeNumber,
  type Command,
} from '../command';
import {
  chooseCourse,
  chooseRuleset,
  COURSE_OPTIONS,
  nameEndless,
  nameLevel,
  openLevel,
} from '../course-choice';
import type { FileHost } from '../files/text-file';
import { printable, printableJson } from '../printable';
import { counted } from '../words';

const MOST_BUDGET = 10 * DEFAULT_BUDGET;

/** A long course has thousands of presses, which would scroll the verdict away. */
const PRESSES_SHOWN = 6;

const OPTIONS = {
  ...COURSE_OPTIONS,
  budget: {
    type: 'string',
    placeholder: 'STEPS',
    help: `The most game steps to search a level for: ${DEFAULT_BUDGET} unless given`,
  },
  json: JSON_OPTION,
} as const;

function describeTicks(ticks: number): string {
  return `${counted(ticks, 'tick')} (${Math.round(ticks * MS_PER_TICK)} ms)`;
}

function describePlace({ area, column }: MapPlace): string {
  return `column ${column} of area "${printable(area)}"`;
}

function explainVerdict({ verdict, marginTicks, furthest }: Proof): string {
  switch (verdict) {
    case 'fair':
      return `It can be finished unhurt with every down and up off by up to ${describeTicks(FAIR_MARGIN)}.`;
    case 'tight':
      return `It can be finished unhurt, but the best margin found is ${describeTicks(marginTicks ?? 0)}. Fair needs ${FAIR_MARGIN}.`;
    case 'impossible':
      return 'Every input on every tick was ruled out.';
    case 'undecided':
      // Only a search tells how far it got. An endless course is checked, not searched.
      return furthest
        ? 'The budget ran out before a way through was found or ruled out. Try a larger --budget.'
        : 'The line that it was built around did not hold, which is a fault in the game.';
  }
}

function describeReason(reason: MapReason): string {
  return `${reason.words} See row ${reason.row}, ${describePlace(reason)}.`;
}

function describePresses({ presses }: Proof): string {
  if (presses.length === 0) return 'It needs no presses.';
  const shown = presses.slice(0, PRESSES_SHOWN).map(([down, up]) => `[${down}, ${up}]`);
  if (presses.length > PRESSES_SHOWN) shown.push('... (--json lists them all)');
  return `${counted(presses.length, 'press', 'presses')}, as [down, up] ticks: ${shown.join(' ')}`;
}

function describeProof(subject: string, proof: Proof): string {
  const { verdict, marginTicks, furthest, from, reason } = proof;
  const lines = [`${subject} is ${verdict}.`];
  if (from) {
    lines.push(
      `The verdict is that of a checkpoint or a door's area, from ${describePlace(from)}.`,
    );
  }
  lines.push(explainVerdict(proof) + (reason ? ` ${describeReason(reason)}` : ''));
  if (furthest) {
    lines.push(
      `The furthest an unhurt cat got is ${furthest.metres} m: ${describePlace(furthest)}.`,
    );
  }
  if (marginTicks !== null) lines.push(describePresses(proof));
  return lines.join('\n');
}

export function proveCommand(host: FileHost): Command<typeof OPTIONS> {
  return {
    name: 'prove',
    summary: 'Say whether a level or an endless course is fair',
    usage: [
      'LEVEL [--speed N] [--budget STEPS] [--rules N] [--json]',
      '--seed N --metres M [--rules N] [--json]',
    ],
    options: OPTIONS,
    maxPositionals: 1,

    async run(args, terminal) {
      const { budget, json } = args.values;
      const ruleset = chooseRuleset(args);
      const under = ruleset === RULESET_1 ? '' : ` under rules ${ruleset.rules.id}`;
      const report = (subject: string, proof: Proof, stretches?: readonly Stretch[]): number => {
        const { verdict, marginTicks, presses, furthest, from, reason } = proof;
        terminal.print(
          json
            ? printableJson({ verdict, marginTicks, presses, furthest, from, reason, stretches })
            : describeProof(subject + under, proof),
        );
        return verdict === 'fair' ? EXIT_OK : EXIT_FAILED;
      };

      const choice = chooseCourse(args);
      if (choice.kind === 'endless') {
        if (budget !== undefined) {
          throw new UsageError(
            '--budget goes with a level file: an endless course needs no search.',
          );
        }
        const { seed, metres } = choice;
        const stretches =
          json && ruleset.pacing.nights ? stretchesOf(seed, metres, { ruleset }) : undefined;
        return report(nameEndless(choice), proveEndless(seed, metres, { ruleset }), stretches);
      }
      const steps =
        budget === undefined ? DEFAULT_BUDGET : wholeNumber('--budget', budget, 1, MOST_BUDGET);
      const { course } = await openLevel(choice, ruleset, host);
      return report(nameLevel(course), proveLevel(course, steps));
    },
  };
}
