import type { DatasetOrigin } from '../game/game';
import { originSchema } from '../game/game-schema';
import type { TextManifest } from '../strategy/text-manifest';
import type { EncoderIdentity } from '../video/features';

/** The models whose outputs a head was trained on. With any others its weights mean nothing. */
export interface Binding {
  textModel: { id: string; sha256: string; contextSha256: string; embeddingSize: number };
  encoder: EncoderIdentity;
}

type Source = DatasetOrigin['source'];

export const PUBLISHED_FEATURE_SIZE = 768;

/** Stands for the paper's MViT, of which only the outputs are published: there are no weights to hash. */
export function publishedEncoder(source: Source): EncoderIdentity {
  const id = `${source}/mvit_24_k400_features`;
  return { id, sha256: '0'.repeat(64), profile: 'paper', featureSize: PUBLISHED_FEATURE_SIZE };
}

export const publishedHeadName = (source: Source): string => `The paper’s video features, ${source}`;

/** The source whose published features a head reads; undefined if it reads video. */
export function publishedSourceOf({ encoder }: Pick<Binding, 'encoder'>): Source | undefined {
  return originSchema.entries.source.options.find((source) => publishedEncoder(source).id === encoder.id);
}

export function bindingOf(
  text: TextManifest,
  { id, sha256, profile, featureSize }: EncoderIdentity,
): Binding {
  return {
    textModel: {
      id: text.id,
      sha256: text.files.encoder.sha256,
      contextSha256: text.files.context.sha256,
      embeddingSize: text.embeddingSize,
    },
    encoder: { id, sha256, profile, featureSize },
  };
}

function another(what: string, wanted: { id: string }, present: { id: string }): string {
  return wanted.id === present.id
    ? `It was trained with another build of the ${what} ${wanted.id}.`
    : `It was trained with the ${what} ${wanted.id}, and this page runs ${present.id}.`;
}

/** Why a head cannot be used with the present models; null if it can. */
export function mismatchOf({ textModel, encoder }: Binding, present: Binding): string | null {
  if (
    (['sha256', 'contextSha256', 'embeddingSize'] as const).some(
      (key) => textModel[key] !== present.textModel[key],
    )
  ) {
    return another('text model', textModel, present.textModel);
  }
  if (encoder.sha256 !== present.encoder.sha256) return another('video encoder', encoder, present.encoder);
  if (encoder.profile !== present.encoder.profile) {
    return `It was trained with the video profile “${encoder.profile}”, and the settings choose “${present.encoder.profile}”.`;
  }
  return encoder.featureSize === present.encoder.featureSize
    ? null
    : another('video encoder', encoder, present.encoder);
}
