// No file may import itself by any route. The linter's own rule passes over imports of types.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';

const ROOT = join(__dirname, '..');
const ENDINGS = ['.ts', '.tsx', '/index.ts', '/index.tsx'];

function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) => ENDINGS.map((ending) => join(dirname(file), fileName + ending)))
    .filter(existsSync);
}

function cyclesAmong(files: string[], follow: (file: string) => string[]): string[] {
  const cycles: string[] = [];
  const visited = new Set<string>();
  function visit(file: string, route: string[]) {
    if (route.includes(file)) cycles.push([...route.slice(route.indexOf(file)), file].join(' > '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of follow(file)) visit(next, [...route, file]);
  }
  for (const file of files) visit(file, []);
  return cycles;
}

test('a circle is found', () => {
  const imports: Record<string, string[]> = { a: ['b'], b: ['c'], c: ['b'] };
  expect(cyclesAmong(['a'], (file) => imports[file]!)).toEqual(['b > c > b']);
});

test.each(['src', 'scripts'])('%s has no circle of imports', (folder) => {
  const files = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(folder, file));
  const follow = (file: string) => importsOf(join(ROOT, file)).map((next) => relative(ROOT, next));
  expect(files.flatMap(follow).length).toBeGreaterThan(files.length);
  expect(cyclesAmong(files, follow)).toEqual([]);
});
