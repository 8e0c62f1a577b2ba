import { BACKEND_CHOICES, type BackendChoice } from '../runtime/backend';
import { localItems } from '../storage/web-storage';
import { phone } from './screen';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const inAddress = (name: string): string | null => new URLSearchParams(location.search).get(name);

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** One of a few choices, remembered where the browser allows it. `?name=value` overrides it for a visit. */
export class Setting<Value extends string> {
  #value: Value;
  readonly #key: string;

  constructor(name: string, choices: readonly [Value, ...Value[]]) {
    this.#key = `werewolf-lens:${name}`;
    const wanted = inAddress(name) ?? localItems.read(this.#key);
    this.#value = $state(choices.find((choice) => choice === wanted) ?? choices[0]);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    localItems.write(this.#key, value);
  }
}

export class Settings {
  readonly backend = new Setting<BackendChoice>('backend', BACKEND_CHOICES);
  readonly theme = new Setting<Theme>('theme', THEMES);

  /** iOS kills a tab after some hundreds of WebGPU runs, which no fallback can catch. wasm is also half the download. */
  get backendInUse(): BackendChoice {
    return this.backend.value === 'auto' && (phone.current || isIos()) ? 'wasm' : this.backend.value;
  }
}
