// Tells the Capacitor app from a browser, without loading any of Capacitor.

export function isNativeApp(): boolean {
  const { Capacitor } = window as { Capacitor?: { isNativePlatform?(): boolean } };
  return Capacitor?.isNativePlatform?.() ?? false;
}
