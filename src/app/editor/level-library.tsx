// The list of the player's levels, and what it does: begin, duplicate, rename, delete and restore.

import { stageOf } from '../../core/courses/campaign';
import { blankSketch, copyOfStage } from '../../core/editing/blanks';
import { titleOf } from '../../core/level/read-settings';
import { writeLevel } from '../../core/level/write-level';
import type { Draft } from '../../core/progress/drafts';
import {
  withBinEmptied,
  withLevelInBin,
  withLevelRestored,
  withNewLevel,
} from '../../core/progress/level-changes';
import type { Save } from '../../core/progress/save';
import type { Game } from '../play/mode';
import type { Screen } from '../shell/screen';
import { LevelSummaries } from './level-summaries';
import { openFile } from './open-file';
import { askToRename, openLevel } from './open-level';
import { refuse, screenOf } from './screen';
import { Delete, EmptyBin, LevelList, Stages, type ListActions } from './screens/library-screen';
import { changeLevels, NO_ROOM, spareId } from './store-levels';

export function openLibrary(game: Game): void {
  game.shell.open(libraryScreen(game));
}

/**
 * Keeps a text as a new level, even if another has the same text, and opens it.
 * @param openList Is called first, where the list is not already on the screen.
 */
export function beginLevel(game: Game, text: string, openList?: () => void): void {
  const draft = { id: spareId(game), text, run: null };
  if (!changeLevels(game, (save) => withNewLevel(save, draft))) return refuse(game.shell, NO_ROOM);
  const [kept = draft] = game.profile.save.drafts;
  openList?.();
  edit(game, kept);
}

function edit(game: Game, draft: Draft): void {
  openLevel(game, draft, () => openLibrary(game));
}

function blankLevel({ drafts, bin }: Save): string {
  const titles = new Set([...drafts, ...bin].map(({ text }) => titleOf(text)));
  let number = drafts.length + 1;
  while (titles.has(`Level ${number}`)) number++;
  return writeLevel(blankSketch(`Level ${number}`));
}

/** @param deletedId The level that has just been deleted, which it offers to bring back. */
function libraryScreen(game: Game, deletedId?: number): Screen {
  const { shell, profile } = game;
  const { back } = shell;
  const summaries = new LevelSummaries(game, () => shell.top === screen);

  /** The rows have moved, so it is a new screen, which a second tap does not land on. */
  function showAfresh(justDeleted?: number): void {
    if (shell.top !== screen) shell.close();
    shell.replaceTop(libraryScreen(game, justDeleted));
  }

  function copyStage(number: number): void {
    shell.close();
    beginLevel(game, writeLevel(copyOfStage(stageOf(number).text)));
  }

  const actions: ListActions = {
    back,
    edit: (draft) => edit(game, draft),
    beginBlank: () => beginLevel(game, blankLevel(profile.save)),
    chooseStage: () =>
      shell.open(screenOf(() => <Stages save={profile.save} copy={copyStage} back={back} />)),
    openFile: (file) => void openFile(game, file, (text) => beginLevel(game, text)),
    duplicate(draft) {
      const copy = { ...draft, id: spareId(game) };
      if (changeLevels(game, (save) => withNewLevel(save, copy))) showAfresh();
      else refuse(shell, NO_ROOM);
    },
    askToRename: (draft) => askToRename(game, draft, () => openLibrary(game)),
    askToDelete(draft) {
      const confirm = (): void => {
        profile.update((save) => withLevelInBin(save, draft.id));
        showAfresh(draft.id);
      };
      shell.open(screenOf(() => <Delete save={profile.save} {...{ draft, confirm, back }} />));
    },
    restore(draft) {
      if (changeLevels(game, (save) => withLevelRestored(save, draft))) showAfresh();
      else refuse(shell, NO_ROOM);
    },
    askToEmptyBin() {
      const { bin } = profile.save;
      const confirm = (): void => {
        profile.update((save) => withBinEmptied(save, bin));
        showAfresh();
      };
      shell.open(screenOf(() => <EmptyBin count={bin.length} confirm={confirm} back={back} />));
    },
  };
  const screen: Screen = screenOf(
    () => <LevelList save={profile.save} {...{ deletedId, summaries, actions }} />,
    {
      shown() {
        profile.refresh();
        void summaries.findVerdicts();
      },
      closed: () => summaries.stop(),
    },
  );
  return screen;
}
