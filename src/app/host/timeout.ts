// How long the game waits for a download that shows no sign of life.

export const TIMEOUT_MS = 8000;

/** Rejects if the download takes too long, since `import()` would wait for minutes. */
export function withTimeout<Result>(download: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error('The download is taking too long.')),
      TIMEOUT_MS,
    );
    void download.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
