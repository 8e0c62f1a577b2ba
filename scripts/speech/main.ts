import { parseArgs } from 'node:util';
import { userPath } from '../../src/cli/paths';
import { LensError, messageOf } from '../../src/game/errors';
import { isPacked, SPEECH_FOLDER } from './recipe';

async function run(): Promise<void> {
  const { values } = parseArgs({
    options: { size: { type: 'string', default: 'base' }, out: { type: 'string' } },
  });
  const isShipped = values.size === 'base' && !values.out;
  if (isShipped && isPacked()) return;
  const { packSpeech, WHISPER_SIZES } = await import('./pack');
  const size = WHISPER_SIZES.find((known) => known === values.size);
  if (!size) throw new LensError(`--size takes ${WHISPER_SIZES.join(' or ')}, not "${values.size}".`);
  if (!isShipped && !values.out) throw new LensError(`Name a folder for Whisper ${size} with --out.`);
  await packSpeech(size, values.out ? userPath(values.out) : SPEECH_FOLDER);
}

await run().catch((error: unknown) => {
  console.error(`The speech model was not made. ${messageOf(error)}`);
  process.exitCode = 1;
});
