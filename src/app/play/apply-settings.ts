// Makes the picture, the menus and the sound follow the player's settings and look.

import type { Save } from '../../core/progress/save';
import type { Host } from '../host/host';
import type { Outputs } from './feedback';

export function applySettings(
  { settings, look }: Save,
  host: Host,
  { scene, display, sound }: Outputs,
): void {
  const { motion, highContrast, musicPercent, effectsPercent } = settings;
  const reducedMotion = motion === 'system' ? host.prefersReducedMotion() : motion === 'reduced';
  scene.setAppearance({ highContrast, reducedMotion });
  scene.setLook(look);
  display.setAppearance({ highContrast, reducedMotion });
  sound.setVolumes(musicPercent, effectsPercent);
}
