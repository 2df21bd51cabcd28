// Checks of parsed JSON, kept only because release 1 exported them. Nothing in the game imports
// this file: the save is described by the valibot schemas that save.ts gathers.

import * as v from 'valibot';
import { isObject } from '../files/schemas';
import { AssistsSchema } from './settings';

export type Check = (value: unknown) => boolean;

export const isBoolean: Check = (value) => typeof value === 'boolean';
export const isText: Check = (value) => typeof value === 'string';

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Check {
  return (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

export const isCount = wholeNumber(0);

export function oneOf(choices: readonly unknown[]): Check {
  return (value) => choices.includes(value);
}

export function orNull(check: Check): Check {
  return (value) => value === null || check(value);
}

export function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

export function shape(fields: Record<string, Check>): Check {
  return (value) =>
    isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
}

export function tableOf(keys: RegExp, check: Check): Check {
  return (value) =>
    isObject(value) && Object.entries(value).every(([key, item]) => keys.test(key) && check(item));
}

export const ASSISTS: Record<keyof typeof AssistsSchema.entries, Check> = {
  speedPercent: (value) => v.is(AssistsSchema.entries.speedPercent, value),
  autoHold: isBoolean,
};
export const isAssists = shape(ASSISTS);
