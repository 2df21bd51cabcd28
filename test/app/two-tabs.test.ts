// Two tabs used at random, each of which hears of the other's changes at once, late or never.

import { setImmediate as settled } from 'node:timers/promises';
import type { VNode } from 'preact';
import type { DraftEditor } from '../../src/app/editor/draft-editor';
import { PALETTE } from '../../src/app/editor/tools';
import { importSaveFile } from '../../src/app/journal/save-transfer';
import { SaveStore } from '../../src/app/profile/save-store';
import { range } from '../../src/core/physics/numbers';
import { Random } from '../../src/core/rules/random';
import { NEWEST_RULESET } from '../../src/core/rulesets/look-up';
import { sweep } from '../support/sweep';
import { TwoTabPlayer, type Tab } from '../support/two-tabs';
import { fakeGame, FakeStorage, onSeed } from './fakes';

const STEPS = 80;
let lastSeed = 0;

function tabOn(storage: FakeStorage, hears: () => boolean): Tab {
  const load = (link?: string) =>
    fakeGame(() => onSeed(++lastSeed, NEWEST_RULESET)(), storage, link);
  let game = load();
  return {
    async state() {
      if (hears()) game.hearOtherTab();
      await settled();
      const { setup, run } = game.session.current;
      const seed = setup.id.kind === 'endless' ? setup.id.seed : null;
      return { screen: game.screen(), tick: run.state.tick, seed };
    },
    choose: (label) => game.choose(label),
    async wait(ticks) {
      while (game.screen() === 'countdown') game.frames(1);
      game.play([], game.session.current.run.state.tick + ticks);
    },
    finish: async (presses) => void game.play(presses),
    pause: async () => game.session.pause(),
    async reload() {
      game.hide();
      game = load(game.shell.link);
      await settled();
    },
    openLink: async (link) => game.session.openLink(link),
    paste: (text) => importSaveFile(game.session, new Blob([text])),
    async drawFish(site) {
      const { doc } = (game.shell.top.draw() as VNode<{ editor: DraftEditor }>).props.editor;
      doc.take(PALETTE.find(({ name }) => name === 'Fish')!);
      doc.drawTo(site);
      doc.endStroke();
    },
    save: async () => game.save(),
  };
}

sweep({ sample: 6, full: 24 }, (seeds) => {
  test('no run, medal or level is lost, and none counts twice', async () => {
    const actions = new Set<string>();
    for (const seed of range(1, seeds)) {
      const [storage, random] = [new FakeStorage(), new Random(-seed)];
      const hears = () => random.chance((seed % 3) * 50);
      const tabs = [tabOn(storage, hears), tabOn(storage, hears)];
      const player = new TwoTabPlayer(
        seed,
        tabs,
        async () => new SaveStore(storage, jest.fn()).save,
      );
      await player.play(STEPS);
      await player.settleUp();
      for (const action of player.log) actions.add(action);
    }
    const wanted = [
      'run',
      'pause',
      'resume',
      'stage',
      'draw',
      'delete',
      'import',
      'reload',
      'link',
    ];
    expect([...actions]).toEqual(expect.arrayContaining(wanted));
  });
});
