import * as v from 'valibot';
import { localItems } from '../../storage/web-storage';

/** A list of names that the browser keeps. Where it will not, the list lasts for this visit. */
export class StoredList {
  #names: string[];

  constructor(private readonly key: string) {
    this.#names = $state.raw(v.parse(v.fallback(v.array(v.string()), []), localItems.readJson(key)));
  }

  has(name: string): boolean {
    return this.#names.includes(name);
  }

  toggle(name: string): void {
    this.#names = this.has(name) ? this.#names.filter((one) => one !== name) : [...this.#names, name];
    if (this.#names.length > 0) localItems.write(this.key, JSON.stringify(this.#names));
    else localItems.remove(this.key);
  }
}
