// What a release offered to programs stays at its path. Never take a name out of a list.

import { join } from 'node:path';
import { types } from 'node:util';
import first from './core-1.json';
import second from './core-2.json';

interface Exports {
  functions?: string[];
  /** With their public methods. */
  classes?: Record<string, string[]>;
  values?: string[];
}

function isSynchronous(value: unknown) {
  return typeof value === 'function' && !types.isAsyncFunction(value);
}

const released = [first, second].flatMap((modules) => Object.entries<Exports>(modules));

test.each(released)('%s', async (path, names) => {
  const { functions = [], classes = {}, values = [] } = names;
  const module = await import(join(__dirname, '../../src/core', path));
  const missing = [
    ...functions.filter((name) => !isSynchronous(module[name])),
    ...values.filter((name) => module[name] === undefined),
    ...Object.entries(classes).flatMap(([name, methods]) => {
      const made = module[name];
      if (typeof made !== 'function') return name;
      return methods.filter((method) => !(method in made.prototype || method in made));
    }),
  ];
  expect(missing).toEqual([]);
});
