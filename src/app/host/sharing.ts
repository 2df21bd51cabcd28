// What sharing a link or a save file needs of the device.

export interface Sharing {
  /** Where a link made here should lead. Empty where only a code can be shared. */
  readonly address: string;
  /** Opens the share sheet, and gives false if it failed, which a cancel is not. Null without one. */
  readonly send: ((text: string) => Promise<boolean>) | null;
  /** Gives whether the text reached the clipboard. */
  copy(text: string): Promise<boolean>;
  download(name: string, text: string): void;
}

/** A link that is ready to go. */
export interface Sendable {
  readonly link: string;
  /** Gives whether the link reached the clipboard. */
  readonly copy: () => Promise<boolean>;
  /** Opens the device's share sheet, where it has one. */
  readonly send: (() => Promise<boolean>) | null;
}

/** Share sheets refuse a `url` that is not one, such as a code or a message. */
export function toShare(link: string): { url: string } | { text: string } {
  return /^https?:/i.test(link) ? { url: link } : { text: link };
}

export function sendable(sharing: Sharing, link: string): Sendable {
  const { send } = sharing;
  return { link, copy: () => sharing.copy(link), send: send && (() => send(link)) };
}
