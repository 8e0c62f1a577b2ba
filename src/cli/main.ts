import { messageOf } from '../game/errors';
import { warn } from './progress';

const USAGE = `Usage:
  werewolf-lens [serve] [--port N] [--host ADDRESS]
      Serves the page.
  werewolf-lens analyse PATH... [--labels given] [--model DIR] [--mode base] [--out DIR] [--format csv]
      Prints the analysis file for transcripts, or folders of them, in any format that the page reads.
      A bad file is named and passed over, and the exit status is then 1.
      --labels given  the vote models read the input's labels instead of the predictions
      --model DIR     a text model's folder, in place of the shipped one
      --mode base     each utterance alone, without those before it
      --out DIR       writes into this folder instead
      --format csv    tidy tables of games, players, utterances, moves and votes; xlsx for one workbook
      --pseudonyms    in those tables, in place of names
      --with-results  adds what the page needs to show the file without loading a model
  werewolf-lens analyse GAME.wav [--speakers N] [--names Ada,Ben] [--speech-model DIR]
      Transcribes a recording, then analyses it.
  werewolf-lens analyse FILE --recording GAME.wav [--speakers N]
      First fits the transcript to its recording: offsets, and missing times and speakers.
  werewolf-lens stats PATH... [--by role,condition] [--format csv|latex]
      Prints the rates of strategies and moves, with 95% intervals. It takes --model and --mode too.
      --by LIST       role, end_role, team, end_team, player, phase, outcome, game, source, turn, or your own columns
      --of moves      only moves, or only strategies
      --per minute    for each player and minute, instead of each utterance
      --labels given  a person's labels instead of the model's; mixed for a person's where there are any
      --everyone      counts narrators and hosts too
      --difference GROUP --minus GROUP
                      their difference, as in --difference Werewolf --minus Seer
      --blank-sheet   prints a sheet to fill in for --sheet, instead

  Both analyse and stats take:
      --split-games   cuts an evening into its games
      --cuts TIMES    cuts it at these times, as in 12:30,41:00 or 0:40-12:30,15:00-41:00
      --split-turns   splits long turns into sentences
      --sheet FILE    roles, votes and tags, from a table with columns such as game, player, role and condition`;

async function run([command, ...rest]: string[]): Promise<void> {
  if (command === 'help' || [command, ...rest].some((word) => word === '--help' || word === '-h')) {
    console.log(USAGE);
  } else if (command === 'analyse' || command === 'analyze') {
    await (await import('./analyse')).analyse(rest);
  } else if (command === 'stats') {
    await (await import('./stats')).stats(rest);
  } else if (command === undefined || command === 'serve' || command.startsWith('--')) {
    await (await import('./serve')).serve(command?.startsWith('--') ? [command, ...rest] : rest);
  } else {
    throw new Error(`There is no command "${command}". Try --help.`);
  }
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

run(process.argv.slice(2)).catch((error: unknown) => {
  warn(messageOf(error));
  process.exitCode = 1;
});
