// The stored proofs of a room or a stage: versioned JSON, in a folder beside the level.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { LEVEL_ENDING } from './level-source';
import { AssetError, PROJECT_ROOT, type Source } from './source';

const PROOF_FORMAT_VERSION = 1;

function proofPath({ path }: Pick<Source, 'path'>): string {
  return join(PROJECT_ROOT, dirname(path), 'proofs', `${basename(path, LEVEL_ENDING)}.proof`);
}

/** The proofs under one key of the file, or null if there is no file yet. */
export function readProofFile(level: Pick<Source, 'path'>, key: string): unknown {
  const path = proofPath(level);
  if (!existsSync(path)) return null;
  const stored = JSON.parse(readFileSync(path, 'utf8')) as Record<string, unknown>;
  if (stored.version !== PROOF_FORMAT_VERSION) {
    throw new AssetError(`${level.path}: its proof is in another format. Run "npm run proofs".`);
  }
  return stored[key];
}

/** With a line for each proof. */
export function writeProofFile(level: Pick<Source, 'path'>, key: string, proofs: object): void {
  const lines = Object.entries(proofs).map(
    ([name, proof]) => `  "${name}": ${JSON.stringify(proof)}`,
  );
  mkdirSync(dirname(proofPath(level)), { recursive: true });
  writeFileSync(
    proofPath(level),
    `{ "version": ${PROOF_FORMAT_VERSION}, "${key}": {\n${lines.join(',\n')}\n} }\n`,
  );
}
