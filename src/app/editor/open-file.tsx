// Reads a level or a Tiled map that the player has chosen, and asks what it must on the way.

import type { VNode } from 'preact';
import type { Game } from '../play/mode';
import { MOST_OPENED_BYTES, TOO_LARGE } from '../workers/file-limit';
import type { LevelFile } from '../workers/open-file';
import { refuse, screenOf } from './screen';
import { Imported, Layers, Opening } from './screens/file-dialogs';

const NOT_READ = 'That file could not be read. Check your connection, and try it again.';

/** Is given the level's text, once the dialogs have closed. */
type Keep = (text: string) => void;

export async function openFile(game: Game, file: File, keep: Keep): Promise<void> {
  if (file.size > MOST_OPENED_BYTES) return refuse(game.shell, TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes) await readLevelFile(game, { name: file.name, contents: new Uint8Array(bytes) }, keep);
  else refuse(game.shell, NOT_READ);
}

export async function readLevelFile(game: Game, file: LevelFile, keep: Keep): Promise<void> {
  const { shell, workers } = game;
  const { back } = shell;
  const question = workers.openFile(file);
  const opening = screenOf(() => <Opening back={back} />, { closed: () => question.cancel() });
  shell.open(opening);
  const opened = (await question.answer) ?? { refusal: NOT_READ };
  if (shell.top !== opening) return;

  const ask = (draw: () => VNode): void => shell.replaceTop(screenOf(draw));
  // Each step opens over the last, so that Back returns to it.
  const readAgain = (solid: LevelFile['solid']): void =>
    void readLevelFile(game, { ...file, solid }, (text) => {
      shell.close();
      keep(text);
    });
  if ('refusal' in opened) {
    shell.close();
    return refuse(shell, opened.refusal);
  }
  if ('layers' in opened)
    return ask(() => <Layers layers={opened.layers} choose={readAgain} back={back} />);

  const { text, notes } = opened;
  const accept = (): void => {
    shell.close();
    keep(text);
  };
  if (notes.length === 0) return accept();
  ask(() => (
    <Imported notes={notes} keep={accept} chooseLayers={() => readAgain('ask')} back={back} />
  ));
}
