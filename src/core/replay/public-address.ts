// Where shared links point, fixed when the game is built.

// Parcel calls a macro as it builds, and leaves the result in place of the call. It would inline
// `process.env` for the page, but not for the command.
import { readPublicAddress } from './public-address-macro' with { type: 'macro' };

/** The value of WHISKER_PUBLIC_URL at build time, or '' if it had none. */
export const PUBLIC_ADDRESS: string = readPublicAddress();
