// Gives a test file one browser, and closes each test's phones, failing it on any page error.

import type { Browser } from 'playwright-core';
import { launchChromium } from './chromium';
import { openPhone, type Phone, type PhoneOptions } from './phone';

/** For each phone, Chrome would start these, at more cost than the page itself. */
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'SpareRendererForSitePerProcess',
];
/** Our list takes the place of Playwright's, so this repeats those of its own that tests can meet. */
const PLAYWRIGHT_DISABLES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];
export const LEAN_FEATURES = `--disable-features=${[...UNUSED_FEATURES, ...PLAYWRIGHT_DISABLES].join()}`;
const LEAN = [
  LEAN_FEATURES,
  '--gamepad-polling-interval=16',
  // Most pages close before optimised code has repaid its compiling, so only the hottest gets it.
  '--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=30000',
];

/** Call at the top of a file or a `describe`; the result opens a phone. */
export function usePhones(chromiumArgs: string[] = []): (options?: PhoneOptions) => Promise<Phone> {
  let browser: Browser;
  const phones: Phone[] = [];

  beforeAll(async () => {
    browser = await launchChromium([...LEAN, ...chromiumArgs]);
  });
  afterEach(() => Promise.all(phones.splice(0).map((phone) => phone.close())));
  afterAll(() => browser?.close());

  return async (options) => {
    const phone = await openPhone(browser, options);
    phones.push(phone);
    return phone;
  };
}
