// Capacitor's plugins. Only their types are imported: each package's own entry would add a chunk
// of fallbacks for browsers, where this code never runs.

import type { AppPlugin } from '@capacitor/app';
import { registerPlugin } from '@capacitor/core';
import type { HapticsPlugin } from '@capacitor/haptics';
import type { PreferencesPlugin } from '@capacitor/preferences';
import type { SharePlugin } from '@capacitor/share';

export { Capacitor, SystemBars } from '@capacitor/core';
export const App = registerPlugin<AppPlugin>('App');
export const Haptics = registerPlugin<HapticsPlugin>('Haptics');
export const Preferences = registerPlugin<PreferencesPlugin>('Preferences');
export const Share = registerPlugin<SharePlugin>('Share');
