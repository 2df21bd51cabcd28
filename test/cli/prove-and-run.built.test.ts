// The built command, with `prove` piped into `run` as a shell would.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { BIN } from '../browser/support/build';
import { sweep } from '../support/sweep';

const TOUR = join(__dirname, '../../assets/levels/tour.level');
const COURSES: [string, string[]][] = [
  ['a seed', ['--seed', '12345', '--metres', '3000']],
  ['a level', [TOUR]],
  ['a level at another speed', [TOUR, '--speed', '2']],
];

sweep({ sample: COURSES.slice(-1), full: COURSES }, (courses) => {
  test.each(courses)(
    'the proof of %s finishes it unhurt, as its link confirms',
    async (_, course) => {
      const prove = spawn(process.execPath, [BIN, 'prove', ...course, '--json']);
      const run = spawn(process.execPath, [BIN, 'run', ...course, '--presses', '-', '--json']);
      prove.stdout.pipe(run.stdin);
      const [out, errors, [proveCode], [runCode]] = await Promise.all([
        text(run.stdout),
        Promise.all([text(prove.stderr), text(run.stderr)]),
        once(prove, 'close'),
        once(run, 'close'),
      ]);
      expect({ errors, proveCode, runCode }).toEqual({
        errors: ['', ''],
        proveCode: 0,
        runCode: 0,
      });
      expect(JSON.parse(out)).toMatchObject({ outcome: 'finished', hits: 0 });
      const verify = [BIN, 'verify', JSON.parse(out).link, '--json'];
      expect(spawnSync(process.execPath, verify, { encoding: 'utf8' }).stdout).toBe(out);
    },
  );
});

test('a mistake is one line on stderr, with no stack trace', () => {
  const input = 'whisker level 1\nspeed 9\nmap\n@f\n##';
  expect(
    spawnSync(process.execPath, [BIN, 'prove', '-'], { input, encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^<stdin>:2:7: "9" is not a speed\. .*\n$/),
  });
});
