// The parts from which the valibot schemas of the save and of a course's id are built.

import * as v from 'valibot';

type DeepReadonly<Value> = { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

/** The type of what a schema reads. A save is replaced, never changed, so all of it is readonly. */
export type Parsed<Schema extends v.GenericSchema> = DeepReadonly<v.InferOutput<Schema>>;

export function wholeNumber(least: number, most = Infinity): v.GenericSchema<number> {
  return v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));
}

export const CountSchema = wholeNumber(0);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** In place of `v.record`, which takes an array too, and skips keys such as `constructor`. */
export function table<Key extends string | number, Item>(
  key: v.GenericSchema<string, Key>,
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Record<Key, Item>> {
  return v.pipe(
    v.custom<object>(isObject),
    v.transform((object) => Object.entries(object)),
    v.array(v.strictTuple([key, item])),
    v.transform((entries) => Object.fromEntries(entries) as Record<Key, Item>),
  );
}
