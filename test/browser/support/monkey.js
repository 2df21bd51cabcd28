// Runs in the page after the frame clock: a monkey that touches, presses and interrupts at random.
// Its events are made up, since real ones take a round trip each, but it reaches only what a
// finger could.

(() => {
  const { frameClock } = window;
  const SAVE_KEY = 'by-a-whisker:save';
  const CONTROLS = '#ui button, #ui input:not([hidden]), #ui textarea';
  const KEYS = ['Space', 'Escape', 'KeyP', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
  const RATES = [0.5, 10, 10, 30, 60, 144];
  /** What a player who wants to run would press, the likeliest first. */
  const WAYS_OUT = ['Dismiss', 'Back', 'Resume', 'Menu', 'Run'];
  const MOST_PRESSES_TO_A_RUN = 8;
  const HASTY_HZ = 10;
  /** Hasty frames that outlast a countdown. */
  const WAIT_FRAMES = 14;
  /** A cat that is steered may stand still for good. */
  const MOST_FRAMES_TO_AN_END = 150;
  const POLL_MS = 10;
  /** Only there to end a hang. */
  const MOST_POLLS = 3000;

  let seed = 0;
  let links = [];
  /** Fingers that are down, by id, with what each landed on. Real touches have lower ids. */
  const fingers = new Map();
  let lastFinger = 1_000_000;

  function below(limit) {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  }
  const oneOf = (items) => items[below(items.length)];
  const state = () => window.whisker.state;
  const nameOf = (control) => control.ariaLabel ?? (control.textContent.trim() || control.type);

  function isReachable(control) {
    control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const touched = document.elementFromPoint(x + width / 2, y + height / 2);
    return (control.closest('label') ?? control).contains(touched);
  }

  function point(type, pointerId, target, clientX = 0, clientY = 0) {
    const options = { pointerId, clientX, clientY, pointerType: 'touch' };
    target.dispatchEvent(new PointerEvent(type, { ...options, bubbles: true, cancelable: true }));
  }

  function press(control) {
    point('pointerdown', ++lastFinger, control);
    point('pointerup', lastFinger, control);
    if (control.type !== 'range') return control.click();
    control.value = below(Number(control.max) + 1);
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function setHidden(value) {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }

  function lift(type) {
    const [id, target] = oneOf([...fingers]) ?? [];
    if (fingers.delete(id) && type) point(type, id, target);
  }

  /** A menu that is loaded late shows an empty veil until it arrives. */
  async function untilMenuArrives() {
    for (let poll = 0; poll < MOST_POLLS && document.querySelector('.veil:empty'); poll++) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  async function startRun() {
    for (let presses = 0; presses < MOST_PRESSES_TO_A_RUN; presses++) {
      await untilMenuArrives();
      for (let frame = 0; frame < WAIT_FRAMES; frame++) {
        const { screen, tick } = state();
        await frameClock.advance(1, HASTY_HZ);
        if (screen === 'play' && state().tick > tick) return;
      }
      const controls = [...document.querySelectorAll(CONTROLS)];
      const way = WAYS_OUT.flatMap((name) => controls.filter((one) => nameOf(one) === name))
        .concat(controls.filter((one) => one.matches('.primary')))
        .find(isReachable);
      if (way) press(way);
    }
    throw new Error(`A dead end on "${state().screen}": ${document.body.innerText}`);
  }

  /** Left to chance, a run is always interrupted before it reaches its results. */
  async function runOut() {
    await startRun();
    for (let frame = 0; frame < MOST_FRAMES_TO_AN_END && state().screen === 'play'; frame++) {
      await frameClock.advance(1, HASTY_HZ);
    }
  }

  /** Each has its weight, and may say more exactly what it did. */
  const MOVES = {
    wait: [20, () => frameClock.advance(1 + below(4), oneOf(RATES))],
    runOut: [1, runOut],
    touch: [
      10,
      () => {
        const [x, y] = [below(innerWidth), below(innerHeight)];
        fingers.set(++lastFinger, document.elementFromPoint(x, y));
        point('pointerdown', lastFinger, fingers.get(lastFinger), x, y);
      },
    ],
    drag: [3, () => fingers.forEach((on, id) => point('pointermove', id, on, below(innerWidth)))],
    release: [9, () => lift('pointerup')],
    cancel: [2, () => lift('pointercancel')],
    loseRelease: [1, () => lift(null)],
    press: [
      40,
      () => {
        const shown = [...document.querySelectorAll(CONTROLS)].filter((one) => one.offsetWidth);
        const control = oneOf(shown);
        if (!control || !isReachable(control)) return 'nothing';
        press(control);
        return nameOf(control);
      },
    ],
    key: [
      6,
      () => {
        const code = oneOf(KEYS);
        const options = { code, key: code, bubbles: true, cancelable: true };
        for (const type of ['keydown', 'keyup']) {
          document.activeElement.dispatchEvent(new KeyboardEvent(type, options));
        }
        return code;
      },
    ],
    hide: [2, () => [true, false].forEach(setHidden)],
    blur: [1, () => void dispatchEvent(new Event('blur'))],
    link: [1, () => void (location.hash = oneOf(links))],
    startRun: [1, startRun],
  };
  const BAG = Object.entries(MOVES).flatMap(([name, [weight]]) => Array(weight).fill(name));

  window.monkey = {
    startRun,
    /** Gives what was done on which screen, and each text that the save has had meanwhile. */
    async play(options) {
      ({ seed, links } = options);
      const steps = [];
      const saves = [localStorage.getItem(SAVE_KEY)];
      while (steps.length < options.steps) {
        const { screen } = state();
        const move = oneOf(BAG);
        steps.push({ screen, move, detail: await MOVES[move][1]() });
        // A frame of no length, which lets the menus draw.
        if (move === 'press' || move === 'link') await frameClock.advance(1, Infinity);
        await untilMenuArrives();
        const save = localStorage.getItem(SAVE_KEY);
        if (save !== saves.at(-1)) saves.push(save);
      }
      return { steps, saves };
    },
  };
})();
