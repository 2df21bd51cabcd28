// Works the level editor with real touches.

import { EditorDocument, type DocumentOwner } from '../../../src/app/editor/editor-document';
import type { Site } from '../../../src/core/editing/brushes';
import type { Save } from '../../../src/core/progress/save';
import type { Phone } from './phone';
import { stored } from './saves';

const MOVES_PER_DRAG = 4;
/** Only there to end a hang. */
const TIMEOUT_MS = 60_000;

type Point = { x: number; y: number };

export async function drafts(phone: Phone): Promise<Save['drafts']> {
  return JSON.parse((await stored(phone)) ?? '{}').drafts ?? [];
}

/** Waits for a button, scrolls to it, and touches it. */
export async function press(phone: Phone, name: string, times = 1): Promise<void> {
  const button = phone.page.getByRole('button', { name, exact: true }).last();
  await button.evaluate((element) =>
    element.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  );
  const box = (await button.boundingBox())!;
  await phone.look();
  for (let tap = 0; tap < times; tap++)
    await phone.tap({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
}

export async function verdictIs({ page }: Phone, words: RegExp): Promise<void> {
  await page.getByRole('status').filter({ hasText: words }).waitFor({ timeout: TIMEOUT_MS });
}

/** The board of the level last changed, with a model of what it shows that a test keeps in step. */
export async function boardOf(phone: Phone) {
  const canvas = phone.page.getByRole('application');
  const box = (await canvas.boundingBox())!;
  const scale = box.width / (await canvas.evaluate((board) => board.clientWidth));
  const [draft] = await drafts(phone);
  const viewport = new EditorDocument(draft!.text, {} as DocumentOwner).viewportFor(
    box.width / scale,
    box.height / scale,
  );
  const onScreen = ({ x, y }: Point) => ({ x: box.x + x * scale, y: box.y + y * scale });
  const at = (column: number, storey: number) =>
    onScreen(viewport.pointOf({ column: column + 0.5, storey: storey + 0.5 }));

  /** Moves each finger along its own line, all at once. */
  async function dragFingers(...lines: [Point, Point][]): Promise<void> {
    await phone.look();
    for (const [finger, [from]] of lines.entries()) await phone.touchDown({ ...from, finger });
    for (let move = 1; move <= MOVES_PER_DRAG; move++) {
      for (const [finger, [from, to]] of lines.entries()) {
        const between = (a: number, b: number) => a + ((b - a) * move) / MOVES_PER_DRAG;
        await phone.touchMove({ x: between(from.x, to.x), y: between(from.y, to.y), finger });
      }
    }
    for (const finger of lines.keys()) await phone.touchUp(finger);
  }

  async function picture(): Promise<string> {
    await phone.advanceFrames(1);
    return canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  }

  return {
    viewport,
    at,
    onScreen,
    dragFingers,
    touch: ({ column, storey }: Site) => phone.look().then(() => phone.tap(at(column, storey))),
    stroke: (from: Site, to: Site) =>
      dragFingers([at(from.column, from.storey), at(to.column, to.storey)]),
    picture,
    /** Its art arrives in its own time. */
    async settlesOn(wanted: string) {
      for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline;)
        if ((await picture()) === wanted) return true;
      return false;
    },
  };
}
