// Runs Parcel for the target that the argument names: the game to www/, or the command to dist/.

import { createWorkerFarm, Parcel } from '@parcel/core';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { BIN, binOf, CACHE, fail, readJson, ROOT, run, WWW } from './project.mjs';

const NOTICES = 'THIRD-PARTY-NOTICES.md';
const EXECUTABLE = 0o755;

const { browserslist, engines } = readJson('package.json');

// Parcel's workers each load and warm up the same compilers, which costs more than they share out.
const workerFarm = createWorkerFarm({ maxConcurrentWorkers: 0 });

function empty(folder) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    if (name !== '.gitkeep') rmSync(join(folder, name), { recursive: true });
  }
}

/** The minifier strips licence comments, so nothing may ship that the notices leave out. */
function checkNotices(bundleGraph) {
  const notices = readFileSync(join(ROOT, NOTICES), 'utf8');
  for (const bundle of bundleGraph.getBundles()) {
    bundle.traverseAssets(({ filePath }) => {
      const path = filePath.replaceAll('\\', '/');
      const name = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
      if (name && !notices.includes(`\`${name.replace(/^@parcel\/.*/, '@parcel/*')}\``)) {
        fail(`The package \`${name}\` is bundled, so ${NOTICES} must name it and its licence.`);
      }
    });
  }
}

async function bundle(name, entry, target) {
  empty(target.distDir);
  const parcel = new Parcel({
    entries: join(ROOT, entry),
    targets: { [name]: target },
    mode: 'production',
    env: { NODE_ENV: 'production' },
    // Parcel's API, unlike its command, leaves scope hoisting off, and then drops no unused export.
    defaultTargetOptions: { sourceMaps: false, publicUrl: './', shouldScopeHoist: true },
    cacheDir: join(CACHE, name),
    // With its cache, Parcel does not rewrite a deleted output that lies outside the project.
    // It still needs the folder for its work.
    shouldDisableCache: true,
    shouldAutoInstall: false,
    workerFarm,
    additionalReporters: [
      { packageName: '@parcel/reporter-cli', resolveFrom: join(ROOT, 'package.json') },
    ],
  });
  const { bundleGraph } = await parcel.run().catch((error) => {
    // The reporter has already shown a build error, with its place in the source.
    fail(error.name === 'BuildError' ? `${entry} could not be built.` : error);
  });
  checkNotices(bundleGraph);
}

async function buildGame() {
  await bundle('game', 'src/index.html', {
    context: 'browser',
    engines: { browsers: browserslist },
    distDir: WWW,
  });
  copyFileSync(join(ROOT, NOTICES), join(WWW, NOTICES));
  run(binOf('tsx'), 'scripts/web-app/build.ts', WWW);
}

async function buildCommand() {
  await bundle('command', 'src/cli/main.ts', {
    context: 'node',
    engines,
    outputFormat: 'commonjs',
    includeNodeModules: true,
    distDir: dirname(BIN),
    distEntry: basename(BIN),
  });
  chmodSync(BIN, EXECUTABLE);
}

await { game: buildGame, command: buildCommand }[process.argv[2]]();
await workerFarm.end();
