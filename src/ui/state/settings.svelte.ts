import { BACKEND_CHOICES, type BackendChoice } from '../../runtime/backend';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const inAddress = (name: string): string | null => new URLSearchParams(location.search).get(name);

/** One of a few choices, remembered where the browser allows it. `?name=value` overrides it for a visit. */
export class Setting<Value extends string> {
  #value: Value;
  readonly #key: string;

  constructor(name: string, choices: readonly [Value, ...Value[]]) {
    this.#key = `werewolf-lens:${name}`;
    const wanted = inAddress(name) ?? this.#stored();
    this.#value = $state(choices.find((choice) => choice === wanted) ?? choices[0]);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, value);
    } catch {
      // Without storage the choice lasts for this visit.
    }
  }

  #stored(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }
}

export class Settings {
  readonly backend = new Setting<BackendChoice>('backend', BACKEND_CHOICES);
  readonly theme = new Setting<Theme>('theme', THEMES);
}
