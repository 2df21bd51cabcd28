// The few lines of text that a run is sent as. Every reader of links finds the run in the whole.

import { isAssisted } from './assists';
import { compareEndings, type Ending } from './course-kinds';
import { writeLink } from './link';
import { marginOf, resultOf } from './margin';
import { cleanName, isolated } from './player-name';
import type { Recording } from './recording';
import type { Story } from './story';

/** The run that another was raced against. */
export interface Opponent extends Ending {
  readonly name?: string;
}

export interface Message {
  /** What a person reads. */
  readonly lines: readonly string[];
  /** Those, and then the link. */
  readonly text: string;
}

interface Sender {
  /** Where the link leads. With '', the message holds a code. */
  readonly address: string;
  readonly name?: string;
  /** Makes the message an answer. */
  readonly opponent?: Opponent;
}

const NO_MEDAL = '⭐';
/** With these, a name or a title could pass for a link or a save when it is pasted back. */
const LOOKALIKES: Readonly<Record<string, string>> = { '=': '＝', '{': '｛' };

function answerTo(opponent: Opponent, recording: Recording, ours: Ending): string {
  const lead = compareEndings(recording, ours, opponent);
  const them = isolated(opponent.name ?? 'you');
  const margin = marginOf(recording, ours, opponent);
  if (lead === 0) return `🤝 Level with ${them}. Settle it?`;
  return lead > 0 ? `👑 Beat ${them} ${margin}. Your move!` : `😿 Well run: ${them} won ${margin}.`;
}

/** @throws LinkError of the kind 'too-large'. */
export function writeMessage(recording: Recording, story: Story, sender: Sender): Message {
  const { address, opponent } = sender;
  const name = cleanName(sender.name ?? '');
  const result = resultOf(recording, story);
  const remarks = [
    recording.checkpoint > 0 ? ' from a checkpoint' : '',
    isAssisted(recording.assists) ? ' (assisted)' : '',
  ];
  // No line begins with a name or a title, which could then pass for the first line of a level.
  const lines = [
    `🐈 By a Whisker · ${isolated(story.title)}`,
    `${story.medal || NO_MEDAL} ${isolated(name) || 'I'} ${result}${remarks.join('')}`,
    story.row,
    opponent ? answerTo(opponent, recording, story) : 'Can you beat that?',
    ...(address ? [] : ['Paste this message into the game to race.']),
  ].map((line) => line.replace(/[={]/g, (mark) => LOOKALIKES[mark] ?? mark));
  return { lines, text: [...lines, writeLink(recording, address, { name })].join('\n') };
}
