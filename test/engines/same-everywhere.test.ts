// The production build starts, plays and saves in each engine, and replays as it does in Node.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAVE_KEY } from '../../src/app/profile/save-store';
import { LOOPBACK, startServer, type GameServer } from '../../src/cli/server';
import { STAGE_COUNT, stageOf } from '../../src/core/courses/campaign';
import { NEW_SAVE, writeSave } from '../../src/core/progress/save';
import { replay } from '../../src/core/replay/replay';
import { seconds } from '../../src/core/rules/units';
import { WWW } from '../browser/support/build';
import { HASTY_HZ } from '../browser/support/phone';
import { firstSeedWith } from '../browser/support/playing';
import { endless, played, provenPresses } from '../core/replay/recordings';
import { ENGINES, eventually, type Engine } from './engines';

const FRAME_CLOCK = readFileSync(join(__dirname, '../browser/support/frame-clock.js'), 'utf8');
const SEED = 7;
const LONG_RUN_TICKS = seconds(360);

const REPLAYS = {
  'a long endless run': played({
    course: endless(SEED),
    presses: provenPresses(SEED, LONG_RUN_TICKS),
  }),
  'a run with hits': firstSeedWith((seed) => {
    // The proven line, with every fifth jump forgotten.
    const presses = provenPresses(seed, seconds(60)).filter((_, index) => index % 5 < 4);
    const recording = played({ course: endless(seed), presses });
    return replay(recording).state.hits > 1 ? recording : undefined;
  }).found,
  'the last stage': played({
    course: { kind: 'stage', number: STAGE_COUNT },
    presses: stageOf(STAGE_COUNT).proof,
  }),
};

test('the replays are what they are called', () => {
  expect(replay(REPLAYS['a long endless run']).state.metres).toBeGreaterThan(3000);
  expect(replay(REPLAYS['the last stage']).state.outcome).toBe('finished');
});

describe.each(Object.entries(ENGINES))('%s', (_, launch) => {
  let server: GameServer;
  let engine: Engine;

  beforeAll(async () => {
    server = await startServer({ folder: WWW, host: LOOPBACK, port: 0 });
    engine = await launch();
  });
  afterEach(async () => expect(await engine.evaluate('errors')).toEqual([]));
  afterAll(async () => {
    await engine?.close();
    await server.close();
  });

  const until = (condition: string) => eventually(condition, () => engine.evaluate(condition));
  const untilScreen = (name: string) => until(`window.whisker?.state.screen === '${name}'`);
  const advance = (frames: number) => engine.evaluate(`frameClock.advance(${frames}, ${HASTY_HZ})`);

  async function load(screen: string) {
    await engine.visit(`http://${LOOPBACK}:${server.port}/?debug&seed=${SEED}`);
    await engine.evaluate(`(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
    })()`);
    await untilScreen(screen);
  }

  /** WebDriver can run nothing before a page does, so the game's loop is taken over as it goes. */
  async function stopClock() {
    await engine.evaluate(`(() => { ${FRAME_CLOCK} })()`);
    await engine.evaluate('frameClock.realFrame()');
    await advance(1);
  }

  async function tap() {
    await engine.evaluate(`void addEventListener('pointerup', () => (window.isUp = true))`);
    await engine.tap(30, 200);
    await until('window.isUp && delete window.isUp');
  }

  test('starts, draws, jumps at a tap, and keeps the record over a reload', async () => {
    await load('title');
    await stopClock();
    await tap();
    await untilScreen('play');
    await advance(2);
    const ground = (await engine.evaluate('whisker.state.hero.y')) as number;
    await tap();
    await advance(1);
    expect(await engine.evaluate('whisker.state.hero.y')).toBeLessThan(ground);
    const shades = `new Set(world.getContext('2d')
      .getImageData(0, 0, world.width, world.height).data).size`;
    expect(await engine.evaluate(shades)).toBeGreaterThan(20);

    await until(`frameClock.advance(10, ${HASTY_HZ}).then(() => whisker.state.screen === 'over')`);
    // These come with the parts that are loaded late.
    await until(`document.body.textContent.includes('Same course')`);
    const score = await engine.evaluate('whisker.state.score');
    expect(score).toBeGreaterThan(0);
    expect(await engine.evaluate('errors')).toEqual([]);

    await load('title');
    expect(await engine.evaluate(`document.querySelector('.record b').textContent`)).toBe(
      String(score),
    );
  });

  // The game plays a run that it was closed in through at once, with the same step as in play.
  test.each(Object.entries(REPLAYS))(
    '%s ends in the state that it does in Node',
    async (_, run) => {
      const save = writeSave({ ...NEW_SAVE, interrupted: run });
      await engine.evaluate(`localStorage.setItem('${SAVE_KEY}', ${JSON.stringify(save)})`);
      await load('pause');
      expect(await engine.evaluate('whisker.dump()')).toBe(JSON.stringify(replay(run).state));
    },
  );
});
