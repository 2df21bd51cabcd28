// One check at two sizes: a sample for `npm test`, and in full for `npm run test:sweeps`.

/**
 * Defines tests over a sample of the cases, or over all of them when WHISKER_SWEEP is set.
 * scripts/test.mjs finds the sweeps by this file's importers, and by the title given here.
 */
export function sweep<Cases>(
  { sample, full }: { sample: NoInfer<Cases>; full: Cases },
  defineTests: (cases: Cases) => void,
): void {
  if (process.env.WHISKER_SWEEP) describe('[sweep]', () => defineTests(full));
  else describe('[sample]', () => defineTests(sample));
}
