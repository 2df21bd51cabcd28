// The table of how each tile looks and is named. Buildings and girders differ by district, and the
// view's scenery paints them.

import { Tile } from '../../core/content/tiles';
import { cable } from './cable';
import { INKS } from './inks';
import type { TilePresentation } from './presentation';
import { filling, transposed, type Glyph } from './stills';
import { poseDecoration, poseGlass, poseSlab, poseSpring, poseWater, windPose } from './tile-poses';

const ARROW_UP: Glyph = { ink: INKS.faint, rows: ['..#..', '.###.', '#.#.#', '..#..', '..#..'] };
const ARROW_DOWN: Glyph = { ...ARROW_UP, rows: [...ARROW_UP.rows].reverse() };

export const TILE_PRESENTATIONS: Readonly<Record<Tile, TilePresentation>> = {
  [Tile.Empty]: { name: 'Eraser', help: 'Rubs out anything', place: 120 },
  [Tile.Solid]: {
    name: 'Building',
    help: 'One solid block',
    place: 140,
    ink: INKS.faint,
    diagramColour: '#5a4f86',
  },
  [Tile.OneWay]: {
    name: 'Girder',
    help: 'Bears the cat from above',
    place: 150,
    ink: INKS.cream,
    diagramColour: '#b9aee0',
  },
  [Tile.Spikes]: {
    name: 'Spikes',
    help: 'A row is one near miss',
    place: 200,
    picture: [filling('spikes')],
    ink: INKS.danger,
  },
  [Tile.HangingSpikes]: {
    name: 'Hanging spikes',
    help: 'For ceilings, and under cables',
    place: 260,
    picture: [filling('spikes-hanging')],
    ink: INKS.danger,
  },
  [Tile.Spring]: {
    name: 'Spring',
    help: 'Launches the cat',
    place: 300,
    pose: poseSpring,
    picture: [filling('spring')],
    ink: INKS.graze,
    diagramColour: '#58d858',
  },
  [Tile.Crumbling]: {
    name: 'Crumbling',
    help: 'Falls soon after a step',
    place: 330,
    pose: poseSlab,
    picture: [filling('crumbling')],
    ink: INKS.cream,
    diagramColour: '#a8805a',
  },
  [Tile.Glass]: {
    name: 'Glass',
    help: 'Bears only a soft landing',
    place: 335,
    pose: poseGlass,
    picture: [filling('glass-top')],
    ink: INKS.cream,
    diagramColour: '#9fd4ff',
  },
  [Tile.Water]: {
    name: 'Water',
    help: 'Every touch is a stroke',
    place: 340,
    pose: poseWater,
    picture: [filling('water')],
    ink: INKS.water,
    diagramColour: '#24509c',
  },
  [Tile.Ice]: {
    name: 'Ice',
    help: 'Slippery in Roam',
    place: 425,
    picture: [filling('ice'), filling('ice-top')],
    ink: INKS.cream,
    diagramColour: '#cfeaff',
  },
  [Tile.Cable]: cable,
  [Tile.Decoration]: { name: 'Decoration', help: 'Harmless', place: 415, pose: poseDecoration },
  [Tile.WindUp]: {
    name: 'Wind up',
    help: 'Lifts the cat',
    place: 345,
    pose: windPose(0, 0, -1),
    glyph: ARROW_UP,
    diagramColour: '#27504a',
  },
  [Tile.WindDown]: {
    name: 'Wind down',
    help: 'Presses the cat down',
    place: 350,
    pose: windPose(1, 0, 1),
    glyph: ARROW_DOWN,
    diagramColour: '#502745',
  },
  [Tile.WindLeft]: {
    name: 'Wind left',
    help: 'Pushes only in Roam',
    place: 430,
    pose: windPose(2, -1, 0),
    glyph: transposed(ARROW_UP),
    diagramColour: '#33305a',
  },
  [Tile.WindRight]: {
    name: 'Wind right',
    help: 'Pushes only in Roam',
    place: 435,
    pose: windPose(3, 1, 0),
    glyph: transposed(ARROW_DOWN),
    diagramColour: '#33305a',
  },
};
