import { messageOf } from '../game/errors';
import { moveManifestSchema, type MoveManifest } from '../moves/move-manifest';
import {
  readManifest,
  readModelFiles,
  type Bytes,
  type ModelSource,
  type OnDownload,
  type ShippedSources,
} from '../runtime/model-source';
import { textManifestSchema, type TextManifest } from './text-manifest';
import { tapped } from '../runtime/tap';
import { loadTokenizer, type Tokenizer } from '../runtime/tokenizer';

export type TextGraph = 'encoder' | 'context' | 'words' | 'table' | 'moveEncoder';

export interface TextParts {
  graphs: Partial<Record<TextGraph, Uint8Array>>;
  tokenizer: Tokenizer;
  /** `encoder` is there when the text model is not the one whose tokens the move model reads. */
  moves?: { manifest: MoveManifest; encoder?: { manifest: TextManifest; tokenizer: Tokenizer } };
}

export interface PartOptions {
  shipped?: ShippedSources;
  onDownload?: OnDownload;
  onWarning?: (text: string) => void;
}

async function readText(
  source: ModelSource,
  manifest: TextManifest,
  onDownload?: OnDownload,
): Promise<{ graphs: Record<'encoder' | 'context', Bytes>; tokenizer: Tokenizer }> {
  const { tokenizer, tokenizerConfig, ...graphs } = await readModelFiles(source, manifest.files, onDownload);
  return { graphs, tokenizer: loadTokenizer(tokenizer, tokenizerConfig) };
}

/** A text model's files, and the shipped move model's. Beside another text model, that one keeps its own encoder. */
export async function readTextParts(
  source: ModelSource,
  manifest: TextManifest,
  { shipped = {}, onDownload, onWarning }: PartOptions,
): Promise<TextParts> {
  const own = await readText(source, manifest, onDownload);
  if (!shipped.moves || !shipped.text) return own;
  const withoutMoves = (why: string): TextParts => {
    onWarning?.(`No moves are read, so the full vote model knows little. ${why}`);
    return own;
  };
  try {
    const moves = await readManifest(shipped.moves, moveManifestSchema);
    const fits = ({ files }: TextManifest): boolean => files.encoder.sha256 === moves.encoder.sha256;
    const fitting = fits(manifest) ? manifest : await readManifest(shipped.text, textManifestSchema);
    if (!fits(fitting)) return withoutMoves(`The move model needs the text model ${moves.encoder.id}.`);
    const { tap, ...graphs } = await readModelFiles(shipped.moves, moves.files);
    if (fitting === manifest) {
      const encoder = await tapped(own.graphs.encoder, tap);
      return { ...own, graphs: { ...own.graphs, ...graphs, encoder }, moves: { manifest: moves } };
    }
    const other = await readText(shipped.text, fitting, onDownload);
    return {
      ...own,
      graphs: { ...own.graphs, ...graphs, moveEncoder: await tapped(other.graphs.encoder, tap) },
      moves: { manifest: moves, encoder: { manifest: fitting, tokenizer: other.tokenizer } },
    };
  } catch (error) {
    // A user's folder must work where the site's models cannot be reached.
    if ('url' in source) throw error;
    return withoutMoves(messageOf(error));
  }
}
