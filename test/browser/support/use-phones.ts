// Gives a test file one browser, and closes each test's phones, failing it on any page error.

import type { Browser } from 'playwright-core';
import { launchChromium } from './chromium';
import { openPhone, type Phone, type PhoneOptions } from './phone';

/** Call at the top of a file or a `describe`; the result opens a phone. */
export function usePhones(chromiumArgs?: string[]): (options?: PhoneOptions) => Promise<Phone> {
  let browser: Browser;
  const phones: Phone[] = [];

  beforeAll(async () => {
    browser = await launchChromium(chromiumArgs);
  });
  afterEach(() => Promise.all(phones.splice(0).map((phone) => phone.close())));
  afterAll(() => browser?.close());

  return async (options) => {
    const phone = await openPhone(browser, options);
    phones.push(phone);
    return phone;
  };
}
