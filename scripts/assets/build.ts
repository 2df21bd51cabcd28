// Turns the text under assets/ into the modules and images under src/generated/.
// Runs every step in steps/, or only those named on the command line.

import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AssetError } from './source';

interface Step {
  build: () => void | Promise<void>;
}

const STEPS_FOLDER = join(__dirname, 'steps');

async function main(wanted: string[]): Promise<void> {
  const known = readdirSync(STEPS_FOLDER).map((file) => parse(file).name);
  for (const name of wanted.length > 0 ? wanted : known) {
    if (!known.includes(name)) {
      throw new AssetError(`There is no step "${name}". The steps are: ${known.join(', ')}.`);
    }
    const step = (await import(pathToFileURL(join(STEPS_FOLDER, `${name}.ts`)).href)) as Step;
    await step.build();
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof AssetError ? error.message : error);
  process.exitCode = 1;
});
