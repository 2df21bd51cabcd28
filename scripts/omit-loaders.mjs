// A Parcel transformer that leaves out PreloadJS's loaders for all but images. The library is its
// source files joined into one, so no bundler can. LoadQueue skips a loader that is not defined.

import { Transformer } from '@parcel/plugin';

/** json3 is a polyfill of JSON, for the loaders that parse it. */
const UNUSED = `json3 TextLoader BinaryLoader CSSLoader FontLoader JavaScriptLoader JSONLoader
  JSONPLoader ManifestLoader SoundLoader VideoLoader SpriteSheetLoader SVGLoader XMLLoader`;
/** Each source file begins with its name, under a rule of hashes. */
const FILE_START = /(?=^\/\/#+\n\/\/ \w+\.js)/m;

export default new Transformer({
  async transform({ asset }) {
    const files = (await asset.getCode()).split(FILE_START);
    for (const name of UNUSED.split(/\s+/)) {
      const index = files.findIndex((file) => file.includes(`#\n// ${name}.js`));
      if (index < 0) throw new Error(`PreloadJS has no ${name}.js. Revise omit-loaders.mjs.`);
      files.splice(index, 1);
    }
    asset.setCode(files.join(''));
    return [asset];
  },
});
