// A tour of the screens, and a check that nothing on one overlaps, is cut off or is out of reach.

import type { Phone } from './phone';
import { copiedBy, hashIn, runOut } from './playing';
import { saveWith, UNASSISTED } from './saves';

/** With a record and a finished stage, which put more on the screens. */
export const PLAYED_BEFORE = saveWith(
  {},
  {
    best: { score: 12345, metres: 1200, assists: UNASSISTED },
    stages: { 1: { medals: ['finish'], score: 1234, assists: UNASSISTED, keepsake: false } },
  },
);

/** Presses without a touch, so that it works at any size and with any label. */
export async function choose({ page }: Phone, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).last().dispatchEvent('click');
}

export async function tour(phone: Phone, visit: (screen: string) => Promise<void>): Promise<void> {
  const { page } = phone;
  async function go(button: string, shows: string): Promise<void> {
    await choose(phone, button);
    await page.getByText(shows).first().waitFor();
    await visit(`${button}: ${shows}`);
  }
  const leave = () => page.keyboard.press('Escape');

  await visit('title');
  await go('Settings', 'Assists');
  await go('Privacy', 'collects nothing');
  await leave();
  await leave();
  await go('Daily', 'course for everyone');
  await leave();
  await go('Journal', 'Missions');
  await go('Looks', 'Cream');
  await leave();
  await go('Missions', 'one run');
  await go('Code', 'Paste a link');
  await leave();
  await go('Stages', 'Old Town');
  await page.getByRole('button', { name: /^Stage 1:/ }).dispatchEvent('click');
  await visit('a finished stage');
  await leave();

  await choose(phone, 'Run');
  await phone.advanceFrames(30);
  await visit('play');
  await go('Pause', 'Paused');
  await choose(phone, 'Resume');
  await runOut(phone);
  await page.locator('.advice p').waitFor();
  await visit('results');
  const message = await copiedBy(phone, () => go('Share', 'Copied.'));
  await leave();
  await leave();
  await page.evaluate((hash) => (location.hash = hash), hashIn(message));
  await page.getByText('Watch').first().waitFor();
  await visit('link');
  await leave();

  await go('Editor', 'New level');
  await go('New level', 'Fair');
  await go('Details', 'District');
}

export function layoutFaults({ page }: Phone): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    // The first lets a change of size be observed, and the second be laid out.
    const { frameClock } = window as unknown as { frameClock: { realFrame(): Promise<void> } };
    await frameClock.realFrame();
    await frameClock.realFrame();

    const SLACK = 2;
    const CONTROL = 'button, input, textarea';
    const pieces = [...document.querySelectorAll(`.words, .playing .hud span, ${CONTROL}`)].filter(
      (piece) =>
        piece.checkVisibility({ visibilityProperty: true }) &&
        // The logo's words are for screen readers, and a level's title may be cut short.
        !piece.closest('[inert], .icon-logo, bdi'),
    );
    const nameOf = (piece: Element) => `"${(piece.ariaLabel ?? piece.textContent!).slice(0, 20)}"`;
    const ancestors = (piece: Element): Element[] =>
      piece.parentElement ? [piece.parentElement, ...ancestors(piece.parentElement)] : [];
    const clippers = (piece: Element) =>
      ancestors(piece).filter((parent) => getComputedStyle(parent).overflow !== 'visible');
    const shared = (...boxes: DOMRect[]) => {
      const [left, top] = [Math.max(...boxes.map((b) => b.x)), Math.max(...boxes.map((b) => b.y))];
      const width = Math.min(...boxes.map((box) => box.right)) - left;
      return new DOMRect(left, top, width, Math.min(...boxes.map((box) => box.bottom)) - top);
    };
    const boxOf = (element: Element) => element.getBoundingClientRect();
    const inView = (piece: Element, box: DOMRect) => shared(box, ...clippers(piece).map(boxOf));
    const faults: string[] = [];

    const lines = pieces.flatMap((piece) =>
      [...piece.getClientRects()].map((line) => ({ piece, line: inView(piece, line) })),
    );
    for (const [index, one] of lines.entries()) {
      for (const other of lines.slice(0, index)) {
        const { width, height } = shared(one.line, other.line);
        const label = one.piece.closest('label');
        const areOne = other.piece.contains(one.piece) || label?.contains(other.piece);
        const isReal = [one, other].every(({ line }) => line.width > 0 && line.height > 0);
        if (isReal && !areOne && width > SLACK && height > 2 * SLACK)
          faults.push(`${nameOf(one.piece)} overlaps ${nameOf(other.piece)}`);
      }
    }

    for (const piece of pieces) {
      const scrolled = clippers(piece).map((of) => [of, of.scrollLeft, of.scrollTop] as const);
      piece.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      // A script can scroll what a player cannot.
      for (const [clipper] of scrolled) {
        const { overflowX, overflowY } = getComputedStyle(clipper);
        if (overflowX === 'hidden') clipper.scrollLeft = 0;
        if (overflowY === 'hidden') clipper.scrollTop = 0;
      }
      const box = boxOf(piece);
      const seen = shared(inView(piece, box), boxOf(piece.closest('button') ?? piece));
      const canScroll = scrolled.some(([of]) => getComputedStyle(of).overflowY === 'auto');
      const leastHeight = canScroll ? Math.min(box.height, 44) : box.height;
      if (seen.width < box.width - SLACK || seen.height < leastHeight - SLACK)
        faults.push(`${nameOf(piece)} is cut off`);
      const onTop = document.elementFromPoint(seen.x + seen.width / 2, seen.y + seen.height / 2);
      if (piece.matches(CONTROL) && !piece.contains(onTop))
        faults.push(`${nameOf(piece)} is covered`);
      for (const [clipper, left, top] of scrolled) clipper.scrollTo(left, top);
    }
    return [...new Set(faults)];
  });
}

/**
 * Swaps each text node for elements of its own, now and as they come, as Chrome's translator does.
 * Its language is English with every vowel doubled.
 */
export async function translate({ page }: Phone): Promise<void> {
  await page.evaluate(() => {
    const translateAll = () => {
      const texts = document.evaluate('//main//text()', document, null, 7);
      for (let index = 0; index < texts.snapshotLength; index++) {
        const text = texts.snapshotItem(index) as Text;
        if (!text.data.trim() || text.parentElement!.closest('font')) continue;
        const font = document.createElement('font');
        font.textContent = text.data.replace(/[aeiou]/g, '$&$&');
        text.replaceWith(font);
      }
    };
    translateAll();
    new MutationObserver(translateAll).observe(document.body, { childList: true, subtree: true });
  });
}
