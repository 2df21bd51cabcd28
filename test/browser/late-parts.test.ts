// What loads after the first run has begun gets another chance when a request is dropped.

import { HASTY_HZ } from './support/phone';
import { usePhones } from './support/use-phones';

const open = usePhones();

const onlyNetworkErrors = [expect.stringMatching(/Failed to load resource/)];

test('a menu that failed to load opens at the second try', async () => {
  const phone = await open({
    query: 'debug',
    beforeLoad: (page) =>
      page.route('**/settings-page*.js', (route) => route.abort(), { times: 1 }),
  });
  await phone.tapButton('Settings');
  await phone.page.getByText('The settings did not load').waitFor();
  await phone.tapButton('Settings');
  await phone.page.getByRole('heading', { name: 'Settings' }).waitFor();
  expect(phone.takeErrors()).toEqual(onlyNetworkErrors);
});

test('the next district is fetched before the run reaches it, and again if that fails', async () => {
  let requests = 0;
  const phone = await open({
    query: 'debug&autoplay&seed=1',
    manualClock: true,
    isSilent: true,
    beforeLoad: (page) =>
      page.route('**/harbour*.js', (route) =>
        ++requests === 1 ? route.abort() : route.continue(),
      ),
  });
  await phone.advanceUntil((state) => state.screen === 'play');
  expect(requests).toBe(0);
  while (requests === 0) await phone.advanceFrames(HASTY_HZ, HASTY_HZ);
  expect(await phone.state()).toMatchObject({ district: 'old-town' });
  // The wait before a retry is real, and the retry is made on a frame.
  while (requests === 1) await phone.advanceFrames(1, 1000);
  expect(phone.takeErrors()).toEqual(onlyNetworkErrors);
});
