// What the editor says of an edit, in the line under the map.

import { lossesBetween } from '../../core/editing/precious';
import { SETTINGS, type Sketch } from '../../core/level/sketch';
import { SYMBOLS } from '../../core/level/symbols';
import { toolFor } from './tools';

export interface Remark {
  readonly text: string;
  /** It may have been an accident, so Undo is offered beside the words. */
  readonly offersUndo?: boolean;
}

function nameOf(symbol: string): string {
  return toolFor(symbol)?.name.toLowerCase() ?? symbol;
}

export function sparing(symbol: string): Remark {
  return { text: `The ${nameOf(symbol)} stays. One touch of the Eraser removes it.` };
}

export function removing(before: Sketch, after: Sketch): Remark | null {
  const losses = listOfLosses(before, after);
  return losses ? { text: `Removed ${losses}.`, offersUndo: true } : null;
}

/** @param verb As in "Deleted". */
export function takingOut(verb: string, columns: number, before: Sketch, after: Sketch): Remark {
  const losses = listOfLosses(before, after);
  return { text: `${verb} ${columns} m${losses && `, with ${losses}`}.`, offersUndo: true };
}

/** @param area The one that the step has led to, if it is another. */
export function stepTaken(
  way: 'undo' | 'redo',
  before: Sketch,
  after: Sketch,
  area?: string,
): Remark {
  const setting = SETTINGS.find((name) => before.settings[name] !== after.settings[name]);
  const [gone, back] = [listOfLosses(before, after), listOfLosses(after, before)];
  const what = setting ? `the ${setting}` : 'the marked change';
  const sentences = [
    `${way === 'undo' ? 'Undid' : 'Redid'} ${what}${area ? `, in ${area}` : ''}.`,
    gone && `Removed ${gone}.`,
    back && `Brought back ${back}.`,
  ];
  return { text: sentences.filter(Boolean).join(' ') };
}

/** As in "a door and its room, 2 hints". Empty if nothing precious went. */
function listOfLosses(before: Sketch, after: Sketch): string {
  const symbols = lossesBetween(before, after);
  const phrases = [...new Set(symbols)].map((symbol) => {
    const count = symbols.filter((other) => other === symbol).length;
    const [name, isDoor] = [nameOf(symbol), symbol === SYMBOLS.door];
    if (count > 1) return `${count} ${name}s${isDoor ? ' and their rooms' : ''}`;
    const isOnly = symbol === SYMBOLS.start || symbol === SYMBOLS.finish;
    return `${isOnly ? 'the' : 'a'} ${name}${isDoor ? ' and its room' : ''}`;
  });
  return phrases.join(', ');
}
