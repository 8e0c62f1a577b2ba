// Only the tokenizer is used. package.json's overrides keep the library's own ONNX runtimes out.
import { PreTrainedTokenizer } from '@xenova/transformers/src/tokenizers.js';
import { messageOf } from '../game/errors';
import { ModelError } from './manifest';

export interface Tokenizer {
  /** With the opening and closing special tokens. */
  encode(text: string): number[];
  tokenOf(id: number): string;
  decode(ids: number[]): string;
}

/** A BERT normaliser in Python drops every combining mark; the library's drops only Latin accents. */
const STRIPS_ACCENTS =
  /"type":\s*"BertNormalizer"[^}]*"strip_accents":\s*(?:true|null,\s*"lowercase":\s*true)/;

export function loadTokenizer(description: Uint8Array, config?: Uint8Array): Tokenizer {
  const json = new TextDecoder().decode(description);
  let tokenizer: PreTrainedTokenizer;
  try {
    tokenizer = new PreTrainedTokenizer(
      JSON.parse(json),
      config ? JSON.parse(new TextDecoder().decode(config)) : {},
    );
  } catch (cause) {
    throw new ModelError(`The tokenizer cannot be read (${messageOf(cause)}).`, { cause });
  }
  const stripsAccents = STRIPS_ACCENTS.test(json);
  return {
    encode: (text) => tokenizer.encode(stripsAccents ? text.normalize('NFD').replace(/\p{Mn}/gu, '') : text),
    tokenOf: (id) => tokenizer.model.convert_ids_to_tokens([id])[0] ?? '',
    decode: (ids) => tokenizer.decode(ids, { clean_up_tokenization_spaces: false }),
  };
}
