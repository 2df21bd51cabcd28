// PreloadJS 1.0 adds itself to a global that it expects to find. Imports run before a module's own
// code, so the global is made here, in a module that is imported first.

export interface LoadQueue {
  on(type: 'progress', listener: (event: { progress: number }) => void): void;
  on(type: 'error' | 'complete', listener: () => void): void;
  loadManifest(manifest: readonly object[]): void;
  getResult(id: string): unknown;
  removeAllEventListeners(): void;
  close(): void;
}

export const createjs = {} as { LoadQueue: new (preferXhr: boolean) => LoadQueue };

Object.assign(window, { createjs });
