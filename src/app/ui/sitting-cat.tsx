// The cat in one of its looks, for the menus.

import type { VNode } from 'preact';
import type { Look } from '../../core/progress/looks';
import { LOOK_PREVIEW, LOOK_SHEETS } from '../../generated/looks';
import { em } from './em';

export function SittingCat({ look }: { look: Look }): VNode {
  const { x, y, width, height, sheetWidth, sheetHeight } = LOOK_PREVIEW;
  const background = `url("${LOOK_SHEETS[look].src}") ${em(-x)} ${em(-y)} / ${em(sheetWidth)} ${em(sheetHeight)}`;
  return <i class="sitting-cat" style={{ width: em(width), height: em(height), background }} />;
}
