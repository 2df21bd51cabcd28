// The set pieces: their moments, and their art on a canvas that only records.

import './page-for-easeljs';
import type { SetPieceMoment } from '../../../src/app/audio/sound';
import { INKS } from '../../../src/app/content/inks';
import { SetPieceCues } from '../../../src/app/play/set-piece-cues';
import type { SetPieceArt } from '../../../src/app/view/set-pieces/art';
import { Studio } from '../../../src/app/view/set-pieces/studio';
import { StageScene } from '../../../src/app/view/stage-scene';
import { fitViewport } from '../../../src/app/view/viewport';
import { SET_PIECES, type SetPiece } from '../../../src/core/content/set-pieces';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { seconds } from '../../../src/core/rules/units';
import { RUNNING } from '../../../src/core/sim/input';
import { PressPlayer } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import { LEVEL_SOURCES } from '../../../src/generated/levels';
import { levelOfRoom } from '../../support/endless';
import {
  atlas,
  installRecordingCanvas,
  isOffGrid,
  RecordingCanvas,
} from './scenery/recording-canvas';

jest.mock('../../../src/app/host/load-assets', () => ({}));
jest.mock('../../../src/generated/manifest', () => ({}));

/** Plays a level's proof, and yields after each step. */
function* stepsOf(run: Run, name: string) {
  const player = new PressPlayer(LEVEL_SOURCES.find((level) => level.name === name)!.proof);
  while (run.state.outcome === 'running') {
    run.step(RUNNING[player.jumpAt(run.state.tick)]);
    yield run.state.tick;
  }
}

const runOf = (name: string) => new Run(new LevelCourse(levelOfRoom(name)));

test('a set piece warns, pulses and peaks once, and has the music only while it lasts', () => {
  const run = runOf('toys');
  const heard: SetPieceMoment[] = [];
  const cues = new SetPieceCues(
    run,
    (name, moment) => name === 'clock-tower' && heard.push(moment),
  );
  const tunes = new Set<SetPiece | undefined>();
  const steps = stepsOf(run, 'toys');
  while (!steps.next().done) {
    cues.watch();
    tunes.add(cues.playing);
  }
  expect(heard.filter((moment) => moment !== 'pulse')).toEqual(['warning', 'climax']);
  expect(heard).toContain('pulse');
  expect([[...tunes], cues.playing]).toEqual([[undefined, ...SET_PIECES], undefined]);
});

/** The marks of one frame in each half second. */
function film(name: string, reducedMotion = false) {
  installRecordingCanvas();
  const screen = new RecordingCanvas();
  const scene = new StageScene(screen as unknown as HTMLCanvasElement, atlas, false);
  const run = runOf(name);
  const draw = (elapsed: number) => {
    screen.marks = [];
    scene.draw({ elapsed, blend: 1 });
    return screen.marks;
  };
  scene.fit(fitViewport(1170, 2532));
  scene.show(run, 0);
  scene.setAppearance({ reducedMotion, highContrast: false });
  const frames = [];
  for (const tick of stepsOf(run, name)) {
    if (tick % seconds(0.5) !== 0) continue;
    frames.push(draw(seconds(0.5)));
  }
  return frames;
}

function showing(art?: SetPieceArt) {
  jest.spyOn(Studio.prototype, 'prepare').mockReturnValue();
  jest.spyOn(Studio.prototype, 'artOf').mockReturnValue(art);
}

afterEach(() => jest.restoreAllMocks());

describe.each(SET_PIECES)('the %s', (name) => {
  const studio = new Studio();

  beforeAll(async () => {
    installRecordingCanvas();
    while (!studio.artOf(name)) {
      studio.prepare(new Map([[name, true]]));
      await Promise.resolve();
    }
  });

  test.each([`${name}-1`, `${name}-2`, `${name}-3`, 'toys'])(
    'dresses %s in whole pixels',
    (level) => {
      const art = studio.artOf(name)!;
      const drawn = jest.spyOn(art, 'behind');
      showing(art);
      const marks = film(level).flat();
      expect(drawn).toHaveBeenCalled();
      expect(marks.filter(isOffGrid)).toEqual([]);
    },
  );
});

test('the art is given a clock that stands still under reduced motion', () => {
  const times = new Set<number>();
  showing({ drawsGround: false, behind: (_context, { time }) => times.add(time) });
  film('clock-tower-1', true);
  expect([...times]).toEqual([0]);
});

test('art that draws no ground still leaves a bright edge on all that can be stood on', () => {
  const edges = (art?: SetPieceArt) => {
    showing(art);
    return film('clock-tower-1')
      .flat()
      .filter(({ source, height, width }) => source === INKS.cream && height === 2 && width > 16)
      .length;
  };
  expect(edges({ drawsGround: true, behind: () => undefined })).toBeGreaterThan(edges());
});
