// How Capacitor wraps the built game as an Android or iOS app.

import type { CapacitorConfig } from '@capacitor/cli';

const config: CapacitorConfig = {
  appId: 'app.byawhisker.game',
  appName: 'By a Whisker',
  webDir: 'www',
  // The game's deepest shade, so that nothing flashes white before the first frame.
  backgroundColor: '#120f24',
};

export default config;
