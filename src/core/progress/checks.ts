// Small checks that combine to say whether parsed JSON has the expected form.

import { FULL_PERCENT, SLOWEST_SPEED_PERCENT } from './settings';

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

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function shape(fields: Record<string, Check>): Check {
  return (value) =>
    isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
}

export function tableOf(keys: RegExp, check: Check): Check {
  return (value) =>
    isObject(value) && Object.entries(value).every(([key, item]) => keys.test(key) && check(item));
}

export const ASSISTS = {
  speedPercent: wholeNumber(SLOWEST_SPEED_PERCENT, FULL_PERCENT),
  autoHold: isBoolean,
};
export const isAssists = shape(ASSISTS);
