import type { VoteProbability } from '../../game/analysis';
import { speakersOf, type Game } from '../../game/game';
import type { Move } from '../../game/moves';
import { isNonPlayerName } from '../../game/players';
import { knownRole } from '../../game/roles';
import { isVoiceLabel } from '../../game/voices';
import { counted } from '../../game/wording';
import { withUniqueIds } from '../transcripts/draft';
import { freeHeading } from './grid';
import type { TidyGame } from './keyed-game';
import { NameMasker, type Person } from './name-masker';

const WORDS_LISTED = 5;

/** "Narrator" names nobody, but "Sam (narrator)" does. */
const isOnlyAPart = (name: string): boolean => isNonPlayerName(name) && !name.includes('(');

/** Everybody whom a game names, each with their former names. */
function namesIn({ players, utterances, hearing }: Game): Map<string, string[]> {
  const others = [
    ...speakersOf(utterances),
    ...players.flatMap(({ votedFor }) => votedFor ?? []),
    ...(hearing?.names ?? []),
  ];
  const names = new Map(
    players.map(({ name, aliases = [] }) => [name, aliases.filter((one) => !isVoiceLabel(one))]),
  );
  for (const name of others) if (!names.has(name) && !isOnlyAPart(name)) names.set(name, []);
  return names;
}

/** Built field by field, so that one which a game gains later cannot carry a name out. */
function masked(
  game: TidyGame,
  title: string,
  rename: (name: string) => string,
  mask: (text: string) => string,
): TidyGame {
  const maskRole = (role: string | null): string | null => role && (knownRole(role) ?? mask(role));
  const maskMove = <One extends Move>(move: One): One => ({
    ...move,
    players: move.players.map(rename),
    role: maskRole(move.role),
  });
  const maskVote = (vote: VoteProbability): VoteProbability => ({
    ...vote,
    voter: rename(vote.voter),
    candidate: rename(vote.candidate),
  });
  const maskColumns = (columns: Game['columns'] = {}): Game['columns'] => {
    const taken = new Set<string>();
    return Object.fromEntries(
      Object.entries(columns).map(([heading, value]) => [freeHeading(mask(heading), taken), mask(value)]),
    );
  };
  const { players, utterances, votes, origin, hearing } = game;
  return {
    title,
    columns: maskColumns(game.columns),
    origin: origin && { source: origin.source, recordingId: '', gameId: '' },
    hearing: hearing && { model: hearing.model },
    players: players.map(({ name, startRole, endRole, votedFor }) => ({
      name: rename(name),
      startRole: maskRole(startRole),
      endRole: maskRole(endRole),
      votedFor: votedFor && rename(votedFor),
    })),
    utterances: withUniqueIds(
      utterances.map(
        ({
          start,
          end,
          beginsPart,
          recognised,
          labels,
          accepted,
          strategies,
          probabilities,
          mode,
          ...line
        }) => ({
          ...{ start, end, beginsPart, recognised, labels, accepted, strategies, probabilities, mode },
          id: mask(line.id),
          turn: line.turn && mask(line.turn),
          speaker: line.speaker && rename(line.speaker),
          text: mask(line.text),
          columns: maskColumns(line.columns),
          givenMoves: line.givenMoves?.map(maskMove),
          moves: line.moves?.map(maskMove),
        }),
      ),
    ),
    votes: votes && { full: votes.full.map(maskVote), paper: votes.paper.map(maskVote) },
  };
}

function warningOf(left: ReadonlyMap<string, number>): string {
  const words = [...left]
    .slice(0, WORDS_LISTED)
    .map(([word, times]) => `“${word}” ${counted(times, 'time')}`);
  const more = left.size > WORDS_LISTED ? `, and ${left.size - WORDS_LISTED} more` : '';
  const everyday =
    left.size > 0 ? ` Some names stay where they seem to be everyday words: ${words.join(', ')}${more}.` : '';
  return `Read the text before you share it: nicknames, and the names of people who do not speak, are not known.${everyday}`;
}

/** P1, P2… in order of appearance. The same name has the same pseudonym in every game, and titles become numbers. */
export function withPseudonyms(games: readonly TidyGame[]): { games: TidyGame[]; warning: string } {
  const pseudonyms = new Map<string, string>();
  const casts = games.map((game) =>
    [...namesIn(game)].map(([name, aliases]): Person => {
      const pseudonym = pseudonyms.get(name) ?? `P${pseudonyms.size + 1}`;
      pseudonyms.set(name, pseudonym);
      return { pseudonym, names: [name, ...aliases] };
    }),
  );
  const masker = new NameMasker(casts.flat());
  const renamed = games.map((game, at) => {
    const mask = masker.among(casts[at] ?? []);
    return masked(game, `Game ${at + 1}`, (name) => pseudonyms.get(name) ?? mask(name), mask);
  });
  return { games: renamed, warning: warningOf(masker.left) };
}
