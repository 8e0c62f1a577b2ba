import { messageOf } from '../game/errors';

const USAGE = `Usage:
  werewolf-lens [serve] [--port N] [--host ADDRESS]
      Serves the page.
  werewolf-lens analyse FILE... [--labels given] [--model DIR] [--mode base]
      Prints the analysis file for transcripts in any format that the page reads.
      --labels given  the vote models read the input's labels instead of the predictions
      --model DIR     a text model's folder, in place of the shipped one
      --mode base     each utterance alone, without those before it
  werewolf-lens analyse GAME.wav [--speakers N] [--names Ada,Ben] [--speech-model DIR]
      Transcribes a recording, then analyses it.
  werewolf-lens analyse FILE --recording GAME.wav [--speakers N]
      First fits the transcript to its recording: offsets, and missing times and speakers.`;

async function run([command, ...rest]: string[]): Promise<void> {
  if (command === 'help' || [command, ...rest].some((word) => word === '--help' || word === '-h')) {
    console.log(USAGE);
  } else if (command === 'analyse' || command === 'analyze') {
    await (await import('./analyse')).analyse(rest);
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
  console.error(messageOf(error));
  process.exitCode = 1;
});
