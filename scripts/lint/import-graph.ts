import { posix } from 'node:path';
import packageJson from '../../package.json';

/** Each file's text, by its path from src/. */
export type Sources = ReadonlyMap<string, string>;
export type Import = [from: string, to: string];

// Read from the text, because a compiler drops type imports, and takes a worker's address for a plain string.
const IMPORTED = /(?:\bfrom|\bimport\s*\(?)\s*(?:\/\*.*?\*\/\s*)?['"`]([.#/][^'"`?]*)/g;
const ADDRESSED = /\bnew URL\(\s*['"`]([^'"`?]+)[^,]*,\s*import\.meta\.url/g;
const ALIASES: Partial<Record<string, Record<string, string>>> = packageJson.imports;

function pathsMeant(from: string, specifier: string): string[] {
  const aliased = Object.values(ALIASES[specifier] ?? {}).map((path) => posix.join('/', path));
  return [specifier, ...aliased]
    .map((path) => posix.relative('/src', posix.resolve('/src', posix.dirname(from), path)))
    .flatMap((path) => [path, `${path.replace(/\.js$/, '')}.ts`, posix.join(path, 'index.ts')]);
}

/** Static, dynamic and type imports, re-exports and workers. Those of packages are left out. */
export function importsIn(sources: Sources): Import[] {
  return [...sources].flatMap(([from, text]) => {
    const paths = [...text.matchAll(IMPORTED), ...text.matchAll(ADDRESSED)].flatMap(([, specifier = '']) =>
      pathsMeant(from, specifier),
    );
    return [...new Set(paths)].filter((to) => sources.has(to)).map((to): Import => [from, to]);
  });
}

/** At least one circle from every tangle, each as a path that ends where it begins. */
export function circlesIn(imports: readonly Import[]): string[][] {
  const circles: string[][] = [];
  const visited = new Set<string>();
  const visit = (place: string, trail: string[]): void => {
    if (trail.includes(place)) circles.push([...trail.slice(trail.indexOf(place)), place]);
    if (visited.has(place)) return;
    visited.add(place);
    const targets = new Set(imports.filter(([from]) => from === place).map(([, to]) => to));
    for (const target of targets) visit(target, [...trail, place]);
  };
  for (const [from] of imports) visit(from, []);
  return circles;
}
