// Lends the page's name matcher to training, so that there is only one. JSON in, JSON out.
import { json } from 'node:stream/consumers';
import { NameFinder } from '../src/moves/names';

const games = (await json(process.stdin)) as { players: string[]; texts: string[] }[];
const mentions = games.map(({ players, texts }) => {
  const finder = new NameFinder(players);
  return texts.map((text) => finder.mentionsIn(text));
});
process.stdout.write(JSON.stringify(mentions));
