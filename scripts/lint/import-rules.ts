import { circlesIn, importsIn, type Import, type Sources } from './import-graph';
import { FEATURE_LIST, LAYERS } from './layers';

const topFolder = (path: string): string => path.replace(/\/.*/, '');
const rowOf = (folder: string): number => LAYERS.findIndex((row) => row.includes(folder));
const featureOf = (path: string): string | undefined => /^features\/([^/]+)\//.exec(path)?.[1];

function layerFault([from, to]: Import): string | null {
  const [own, other] = [topFolder(from), topFolder(to)];
  if (own === other || rowOf(own) < rowOf(other)) return null;
  return `${other}/ is not below ${own}/`;
}

function featureFault([from, to]: Import, featureList: string): string | null {
  const [own, other] = [featureOf(from), featureOf(to)];
  if (!own || !other || own === other) return null;
  const placeOf = (name: string): number =>
    featureList.search(new RegExp(String.raw`\b${name.replaceAll('-', '')}Feature\(`, 'i'));
  const unlisted = [own, other].find((name) => placeOf(name) < 0);
  if (unlisted) return `${FEATURE_LIST} does not call ${unlisted}Feature()`;
  if (placeOf(other) > placeOf(own)) return `${other} comes after ${own} in ${FEATURE_LIST}`;
  return to === `features/${other}/index.ts` ? null : `reach ${other} through its index.ts`;
}

/** The sibling folders that an import crosses between, if it does. */
function foldersCrossed([from, to]: Import): Import[] {
  const [own = [], other = []] = [from, to].map((path) => path.split('/').slice(0, -1));
  const depth = own.findIndex((name, index) => name !== other[index]);
  if (depth < 0 || depth === other.length) return [];
  const folder = (names: string[]): string => `${names.slice(0, depth + 1).join('/')}/`;
  return [[folder(own), folder(other)]];
}

/** One sentence for each import that points up, and for each circle of files or of sibling folders. */
export function importFaults(sources: Sources): string[] {
  const unplaced = [...new Set([...sources.keys()].map(topFolder))].filter((folder) => rowOf(folder) < 0);
  if (unplaced.length > 0) return unplaced.map((name) => `${name} has no row in scripts/lint/layers.ts.`);

  const imports = importsIn(sources);
  const featureList = (sources.get(FEATURE_LIST) ?? '').replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  const misdirected = imports.flatMap((one) => {
    const fault = layerFault(one) ?? featureFault(one, featureList);
    return fault ? [`${one.join(' imports ')}: ${fault}.`] : [];
  });
  const circles = circlesIn([...imports, ...imports.flatMap(foldersCrossed)]);
  return [...misdirected, ...circles.map((circle) => `A circle: ${circle.join(' → ')}`)];
}
