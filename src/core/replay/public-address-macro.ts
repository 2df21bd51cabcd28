// Reads the address for shared links. It runs in the bundler, and is no part of the game.

declare const process: { readonly env: Readonly<Record<string, string | undefined>> };

export function readPublicAddress(): string {
  const address = process.env.WHISKER_PUBLIC_URL?.trim() ?? '';
  if (address === '' || /^https?:\/\/[^\s#/][^\s#]*$/i.test(address)) return address;
  throw new Error(
    `WHISKER_PUBLIC_URL is "${address}". Give a whole address, with no spaces and no "#", such as https://example.org/whisker/.`,
  );
}
