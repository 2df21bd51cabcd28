// A lesson is a hint that the endless run places. Its text names it, and the page has the words.

import { hint } from './hint';
import type { TriggerType } from './thing-type';

export const LESSONS = ['tap', 'hold', 'graze', 'airJump'] as const;

export type Lesson = (typeof LESSONS)[number];

export const lesson = { role: 'trigger', symbols: {}, reach: hint.reach } satisfies TriggerType;
