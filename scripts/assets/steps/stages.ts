// Gathers the campaign's stages and their stored proofs into one module.

import { readLines, readStage, stageFiles } from '../../stages/stage-files';
import { writeGeneratedModule } from '../source';

export function build(): void {
  const entries = stageFiles().map((file) => {
    readStage(file);
    // Comments are for those who edit the stage.
    const text = file.text.replace(/^\s*\/\/.*\n/gm, '');
    return `  ${JSON.stringify({ number: file.number, text, proof: readLines(file).start })},`;
  });
  writeGeneratedModule(
    'stages.ts',
    `export const STAGE_SOURCES: readonly {
  number: number;
  text: string;
  proof: [number, number][];
}[] = [\n${entries.join('\n')}\n];`,
  );
}
