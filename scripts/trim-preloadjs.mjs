// A Parcel transformer that leaves out the parts of PreloadJS that load anything but images.
// The library is published only as its source files joined into one, which no bundler can shake,
// and those parts are 7 kB of the 100 kB that the game may fetch before its first run.

import { Transformer } from '@parcel/plugin';

/** LoadQueue skips a loader that is not defined. */
const UNUSED =
  `json3 DataUtils AbstractMediaLoader MediaTagRequest BinaryLoader CSSLoader FontLoader
  JavaScriptLoader JSONLoader JSONPLoader ManifestLoader SoundLoader VideoLoader SpriteSheetLoader
  SVGLoader XMLLoader`.split(/\s+/);

/** Each source file begins with its name between two rules of hashes. */
const FILE_START = /(?=^\/\/#+\r?\n\/\/ \w+\.js)/m;

export default new Transformer({
  async transform({ asset }) {
    const files = (await asset.getCode()).split(FILE_START);
    const kept = files.filter((file) => !UNUSED.includes(/^\/\/ (\w+)\.js/m.exec(file)?.[1]));
    if (files.length - kept.length !== UNUSED.length) {
      throw new Error('PreloadJS no longer has the parts that trim-preloadjs.mjs leaves out.');
    }
    asset.setCode(kept.join(''));
    return [asset];
  },
});
