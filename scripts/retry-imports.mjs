// A Parcel transformer that lets an `import()` which has failed be tried again. Parcel keeps the
// first promise for good, and browsers may remember that a module's address failed, so one dropped
// request would otherwise cost a menu, the sound or a district until the page is reloaded.
// Such an `import()` gives an object with `then`, `catch` and `finally`, not a Promise.

import { Transformer } from '@parcel/plugin';

/** The module that Parcel writes for each `import()` in a production build. */
const LOADER = /^module\.exports = (.*parcelRequire\.load\(.*?);?\s*$/s;
const LOAD = /parcelRequire\.load\(("\w+")\)/g;

export default new Transformer({
  async transform({ asset }) {
    const code = await asset.getCode();
    if (!code.includes('parcelRequire.load(')) return [asset];
    const loading = LOADER.exec(code)?.[1];
    if (!loading) throw new Error('Parcel loads modules in a way new to retry-imports.mjs.');
    // With a plain `+`, Terser can leave a bare comma between the brackets, which does not parse.
    const afresh = loading.replace(LOAD, "import([parcelRequire.resolve($1), retry].join(''))");
    // A fragment makes it a new module to the browser, but the same file to servers and caches.
    asset.setCode(`
      let retry = '', attempt;
      const load = () => attempt ||= ${afresh}.catch((error) => {
        attempt = null;
        retry += '#';
        throw error;
      });
      load().catch(() => {});
      module.exports = {
        then: (done, failed) => load().then(done, failed),
        catch: (failed) => load().catch(failed),
        finally: (settled) => load().finally(settled),
      };`);
    return [asset];
  },
});
