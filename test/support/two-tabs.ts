// A player who uses two tabs at random, and a ledger of all that must never be lost or counted twice.

import { stageOf } from '../../src/core/courses/campaign';
import { cellOf, type Site } from '../../src/core/editing/brushes';
import { titleOf } from '../../src/core/level/read-settings';
import { readSketch } from '../../src/core/level/read-sketch';
import { symbolAt } from '../../src/core/level/sketch';
import { NEW_SAVE, type Save } from '../../src/core/progress/save';
import { exportSave } from '../../src/core/progress/save-file';
import { writeLevelLink } from '../../src/core/replay/shared';
import { Random } from '../../src/core/rules/random';
import type { Press } from '../../src/core/sim/presses';
import { FLAT_MAP, levelText } from '../core/level/level-text';

/** Each action returns once the tab has settled. */
export interface Tab {
  state(): Promise<{ screen: string; tick: number; seed: number | null }>;
  choose(label: string): Promise<void>;
  /** Touches nothing for this long, or until the results. */
  wait(ticks: number): Promise<void>;
  /** Plays to the results. */
  finish(presses: readonly Press[]): Promise<void>;
  pause(): Promise<void>;
  reload(): Promise<void>;
  openLink(link: string): Promise<void>;
  /** On the journal's page for it. */
  paste(text: string): Promise<void>;
  drawFish(site: Site): Promise<void>;
  /** The save as this tab shows it. */
  save(): Promise<Save>;
}

const GUEST_LEVEL = levelText('title Guest', ...FLAT_MAP);
const FOREIGN_LEVEL = levelText('title From afar', ...FLAT_MAP);
const FOREIGN_STAGE = 9;
const FOREIGN_SAVE = exportSave({
  ...NEW_SAVE,
  drafts: [{ id: 1, text: FOREIGN_LEVEL, run: null }],
  stages: {
    [FOREIGN_STAGE]: { medals: ['finish'], score: 1, assists: NEW_SAVE.settings, keepsake: false },
  },
});
/** Where fish are drawn: a part of a new level's sky that is on every screen. */
const SKY = { column: 2, columns: 9, storey: 6 };

type Action = (tab: Tab) => Promise<unknown>;

export class TwoTabPlayer {
  /** The actions taken, for a failure's message and to show that none was left out. */
  readonly log: string[] = [];
  private readonly random: Random;
  /** By seed, the furthest tick that an endless run has reached in any tab. */
  private readonly endless = new Map<number, number>();
  private readonly stageTicks: number[] = [];
  private readonly finished = new Set<number>();
  private readonly fish: Site[] = [];
  private readonly texts = new Set<string>();
  private readonly exported = [FOREIGN_SAVE];

  constructor(
    seed: number,
    private readonly tabs: readonly Tab[],
    private readonly stored: () => Promise<Save>,
  ) {
    this.random = new Random(seed);
  }

  async play(steps: number): Promise<void> {
    for (let step = 0; step < steps; step++) {
      const tab = this.random.pick(this.tabs);
      const { screen } = await tab.state();
      const [name, act] = this.random.pick(Object.entries(this.actionsAt(screen)));
      this.log.push(name);
      await act(tab);
      await this.note(tab);
      this.expectNothingLost(await this.stored());
    }
  }

  /** Closes both tabs as they are, gives up what then waits, and checks the totals to the tick. */
  async settleUp(): Promise<void> {
    for (const tab of this.tabs) await tab.reload();
    for (const tab of this.tabs) await this.goHome(tab);
    // A link that was open at the reload leaves a run waiting, which the next load offers.
    const [first] = this.tabs as [Tab];
    await first.reload();
    await this.goHome(first);
    const ticks = [...this.endless.values(), ...this.stageTicks];
    const save = await this.stored();
    expect(save).toMatchObject({ interrupted: null, uncredited: [] });
    expect({ runs: 0, ticks: 0, ...save.figures }).toMatchObject({
      runs: ticks.length,
      ticks: ticks.reduce((sum, more) => sum + more, 0),
    });
    this.expectNothingLost(save);
  }

  private actionsAt(screen: string): Record<string, Action> {
    const wait: Action = (tab) => tab.wait(this.random.between(10, 150));
    const choose = (label: string) => (tab: Tab) => tab.choose(label);
    const reload: Action = (tab) => tab.reload();
    const link: Action = (tab) => tab.openLink(writeLevelLink(GUEST_LEVEL, ''));
    const draw: Action = (tab) => this.draw(tab);
    switch (screen) {
      case 'title':
        return {
          run: (tab) => tab.choose('Run').then(() => wait(tab)),
          stage: (tab) => this.finishStage(tab),
          edit: (tab) => this.openLevel(tab).then(() => draw(tab)),
          delete: (tab) => this.deleteLevel(tab),
          import: (tab) => this.importSave(tab),
          reload,
          link,
        };
      case 'play':
        return { wait, pause: (tab) => tab.pause(), reload, link };
      case 'pause':
        return {
          resume: (tab) => tab.choose('Resume').then(() => wait(tab)),
          quit: choose('Quit'),
          reload,
        };
      case 'over':
        return { menu: choose('Menu'), reload };
      case 'editor':
        return { draw, leave: (tab) => this.goHome(tab), reload };
      default:
        return { back: choose('Back'), reload };
    }
  }

  private async goHome(tab: Tab): Promise<void> {
    for (let { screen } = await tab.state(); screen !== 'title'; { screen } = await tab.state()) {
      await tab.choose(screen === 'pause' ? 'Quit' : screen === 'over' ? 'Menu' : 'Back');
    }
  }

  private async finishStage(tab: Tab): Promise<void> {
    await tab.choose('Stages');
    const { stages } = await tab.save();
    let number = 1;
    while (stages[number]?.medals.includes('finish')) number++;
    await tab.choose('Run');
    await tab.finish(stageOf(number).proof);
    this.stageTicks.push((await tab.state()).tick);
    this.finished.add(number);
  }

  private async openLevel(tab: Tab): Promise<void> {
    await tab.choose('Editor');
    const own = (await tab.save()).drafts.find(({ text }) => text !== FOREIGN_LEVEL);
    await tab.choose(own && this.random.chance(80) ? titleOf(own.text) : 'New level');
  }

  private async draw(tab: Tab): Promise<void> {
    const count = this.fish.length;
    const site = {
      column: SKY.column + (count % SKY.columns),
      storey: SKY.storey + Math.floor(count / SKY.columns),
    };
    await tab.drawFish(site);
    this.fish.push(site);
  }

  private async deleteLevel(tab: Tab): Promise<void> {
    await tab.choose('Editor');
    const [draft] = (await tab.save()).drafts;
    if (draft) {
      await tab.choose(`Delete ${titleOf(draft.text)}`);
      await tab.choose('Delete');
    }
    await tab.choose('Back');
  }

  /** Another device's save, or one exported here earlier. */
  private async importSave(tab: Tab): Promise<void> {
    this.exported.push(exportSave(await this.stored()));
    const text = this.random.pick(this.exported);
    await tab.choose('Journal');
    await tab.choose('Code');
    await tab.paste(text);
    await tab.choose('Back');
    if (text !== FOREIGN_SAVE) return;
    this.finished.add(FOREIGN_STAGE);
    this.texts.add(FOREIGN_LEVEL);
  }

  private async note(tab: Tab): Promise<void> {
    const { seed, tick } = await tab.state();
    if (seed !== null && tick > 0)
      this.endless.set(seed, Math.max(tick, this.endless.get(seed) ?? 0));
  }

  private expectNothingLost({ drafts, bin, stages, figures }: Save): void {
    const texts = [...drafts, ...bin].map(({ text }) => text);
    const areas = texts.map((text) => readSketch(text).areas[0]);
    const hasFish = (site: Site) =>
      areas.some((area) => symbolAt(area, cellOf(area, site)) === 'o');
    expect({
      log: this.log,
      lostFish: this.fish.filter((site) => !hasFish(site)),
      lostLevels: [...this.texts].filter((text) => !texts.includes(text)),
      lostMedals: [...this.finished].filter((stage) => !stages[stage]?.medals.includes('finish')),
      doubledLevels: drafts.length - new Set(drafts.map(({ text }) => text)).size,
      extraRuns: Math.max(0, (figures.runs ?? 0) - this.endless.size - this.stageTicks.length),
    }).toEqual({
      log: this.log,
      lostFish: [],
      lostLevels: [],
      lostMedals: [],
      doubledLevels: 0,
      extraRuns: 0,
    });
  }
}
