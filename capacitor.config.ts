// How Capacitor wraps the built game as an Android or iOS app.

import type { CapacitorConfig } from '@capacitor/cli';

// Leave `server` alone: another scheme or hostname is another origin.
const config: CapacitorConfig = {
  appId: 'app.byawhisker.game',
  appName: 'By a Whisker',
  webDir: process.env.WHISKER_OUT ? `${process.env.WHISKER_OUT}/www` : 'www',
  // The game's deepest shade, so that nothing flashes white before the first frame.
  backgroundColor: '#120f24',
  plugins: {
    // Full screen. 'css' supplies the safe areas that Android's older WebViews report wrongly.
    SystemBars: {
      hidden: true,
      style: 'DARK',
      insetsHandling: 'css',
      initialViewportFitValueHint: 'cover',
    },
  },
};

export default config;
