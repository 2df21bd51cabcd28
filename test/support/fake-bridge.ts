// The native side of Capacitor, after the Java and Swift of its plugins. The real @capacitor/core
// runs on top of it.

export type FakeBridge = ReturnType<typeof installBridge>;
type Options = Record<string, string | number | undefined>;

/** It is also sent to a page as text, so it uses nothing from outside itself. */
export function installBridge(
  platform: 'android' | 'ios',
  stored: Record<string, string> = {},
  launchUrl?: string,
) {
  /** Both systems also send the launch's link as an event, and keep it for the first listener. */
  const retained = launchUrl ? [{ url: launchUrl }] : [];
  const listeners: [event: unknown, listener: (data?: object) => void][] = [];
  const bridge = {
    stored,
    /** Such as `Share.share`, with its options. */
    calls: [] as [method: string, options: Options][],
    /** By method, the message to reject with. */
    failures: {} as Record<string, string>,
    callsTo: (method: string) =>
      bridge.calls.filter(([name]) => name === method).map(([, options]) => options),
    emit(event: string, data?: object) {
      for (const [name, listener] of listeners) if (name === event) listener(data);
    },
  };

  const reject = (message: string) => Promise.reject(new Error(message));
  const nothing = () => undefined;
  const plugins: Record<string, Record<string, (options: Options) => unknown>> = {
    App: {
      minimizeApp: () => (platform === 'ios' ? reject('not implemented') : undefined),
      getLaunchUrl: () => (launchUrl ? { url: launchUrl } : undefined),
    },
    Haptics: { vibrate: nothing, impact: nothing },
    SystemBars: { hide: nothing },
    Preferences: {
      keys: () => ({ keys: Object.keys(stored) }),
      get: ({ key }) => (key ? { value: stored[key] ?? null } : reject('Must provide key')),
      set: ({ key, value }) => (key ? void (stored[key] = `${value}`) : reject('Must provide key')),
    },
    Share: {
      share({ text, url }) {
        if (!text && !url) return reject('Must provide a URL or Message or files');
        if (platform === 'android' && url && !/^(http|file:)/.test(`${url}`))
          return reject('Unsupported url');
        return { activityType: '' };
      },
    },
  };

  Object.assign(globalThis, {
    fakeBridge: bridge,
    // Core tells the systems apart by these.
    androidBridge: platform === 'android' ? {} : undefined,
    webkit: platform === 'ios' ? { messageHandlers: { bridge: {} } } : undefined,
    Capacitor: {
      isNativePlatform: () => true,
      PluginHeaders: Object.entries(plugins).map(([name, methods]) => ({
        name,
        methods: [
          { name: 'addListener' },
          ...Object.keys(methods).map((method) => ({ name: method, rtype: 'promise' })),
        ],
      })),
      nativeCallback(
        _plugin: string,
        _method: string,
        { eventName }: Options,
        listener: (data?: object) => void,
      ) {
        if (eventName === 'appUrlOpen')
          for (const data of retained.splice(0)) queueMicrotask(() => listener(data));
        return `${listeners.push([eventName, listener])}`;
      },
      async nativePromise(plugin: string, method: string, options: Options = {}) {
        bridge.calls.push([`${plugin}.${method}`, options]);
        // No answer comes at once.
        await Promise.resolve();
        const failure = bridge.failures[`${plugin}.${method}`];
        return failure ? reject(failure) : plugins[plugin]![method]!(options);
      },
    },
  });
  return bridge;
}
