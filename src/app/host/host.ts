// What the game needs of the device that it runs on.

import type { Sharing } from './sharing';

/** What is stored under this key is only a convenience, and gives way whenever the save needs room. */
export const SPARE_KEY = 'by-a-whisker:editor-notes';

/** Either method may throw: storage can be blocked or full. */
export interface TextStorage {
  read(key: string): string | null;
  write(key: string, text: string): void;
}

export interface Host {
  readonly storage: TextStorage;
  readonly sharing: Sharing;
  /** Another tab may have stored something. */
  onStorageChange(listener: () => void): void;
  /** Does nothing where the device cannot. */
  vibrate(milliseconds: number): void;
  prefersReducedMotion(): boolean;
  onMotionPreferenceChange(listener: () => void): void;
  /** The page was hidden, or lost the focus. */
  onInterruption(listener: () => void): void;
  /** Told of every screen that is shown, and perhaps of the same one twice. */
  screenChanged(name: string): void;
  /** Milliseconds since 1970, by the device's clock, and since the page opened, by a steady one. */
  now(): number;
  uptime(): number;
  /** How many minutes the device's clocks are behind UTC at such a time. */
  timeZoneOffset(time: number): number;
  /** A whole number from 0 to LARGEST_SEED. */
  randomSeed(): number;
}
