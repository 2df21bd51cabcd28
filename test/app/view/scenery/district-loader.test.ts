import { decorationOf } from '../../../../src/app/content/tile-poses';
import { Atlas } from '../../../../src/app/view/atlas';
import { Backdrop } from '../../../../src/app/view/scenery/backdrop';
import { DistrictLoader, RETRY_MS } from '../../../../src/app/view/scenery/district-loader';
import { HARBOUR } from '../../../../src/app/view/scenery/districts/harbour';
import { themeOf } from '../../../../src/app/view/scenery/themes';
import { installRecordingCanvas, record } from './recording-canvas';

const [FIRST, PAGE] = [{ id: 'first' }, { id: 'harbour' }] as [HTMLImageElement, HTMLImageElement];

function setUp() {
  const atlas = new Atlas(FIRST);
  const fetchPage = jest.fn().mockResolvedValue(PAGE);
  const onArrival = jest.fn();
  return { atlas, fetchPage, onArrival, loader: new DistrictLoader(atlas, fetchPage, onArrival) };
}

beforeEach(() => {
  jest.useFakeTimers();
  installRecordingCanvas();
});

test('a district is fetched once, and the first lacks only its architecture', async () => {
  const { loader, fetchPage, onArrival } = setUp();
  await Promise.all([loader.load('old-town'), loader.load('harbour'), loader.load('harbour')]);
  expect(fetchPage.mock.calls).toEqual([['harbour']]);
  expect(onArrival).toHaveBeenCalledTimes(2);
  expect(themeOf('old-town').architect).toBeDefined();
  expect(themeOf('harbour')).toBe(HARBOUR);
});

test('a failure is tried again, but only after a wait', async () => {
  const { atlas, loader, fetchPage } = setUp();
  fetchPage.mockResolvedValueOnce(null);
  await loader.load('harbour');
  await loader.load('harbour');
  expect(atlas.drawable('harbour')).toBe('old-town');
  jest.advanceTimersByTime(RETRY_MS);
  await loader.load('harbour');
  expect(atlas.drawable('harbour')).toBe('harbour');
});

test('the first district stands in until another has arrived', async () => {
  const { atlas, loader } = setUp();
  const backdrop = new Backdrop(atlas);
  backdrop.resize(290, 208, 141);
  const view = { scrollX: 0, lift: 0, seconds: 0, reducedMotion: false, highContrast: false };
  const sky = () => record((context) => backdrop.draw(context, view))[0]!.source;
  const decoration = () => atlas.pageOf(decorationOf(atlas.drawable('harbour')));
  const firstSky = sky();

  backdrop.setDistrict('harbour', true);
  expect([sky() === firstSky, decoration()]).toEqual([true, FIRST]);
  await loader.load('harbour');
  backdrop.setDistrict('harbour', true);
  expect([sky() === firstSky, decoration()]).toEqual([false, PAGE]);
});
