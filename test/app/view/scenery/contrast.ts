import { channels } from '../../../../src/app/view/scenery/pixel-canvas';

function luminance(colour: string) {
  const [red, green, blue] = channels(colour).map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** WCAG's ratio, but under 1 if what is in front is the darker. */
export function contrast(front: string, behind: string) {
  return (luminance(front) + 0.05) / (luminance(behind) + 0.05);
}
