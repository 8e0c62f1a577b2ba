import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

// A folder of src/ may import from those after it, never from those before.
const LAYERS = [
  ['ui', 'cli'],
  ['charts'],
  ['workers'],
  ['analysis'],
  ['dataset'],
  ['formats'],
  ['strategy'],
  ['votes'],
  ['video'],
  ['runtime'],
  ['storage'],
  ['metrics'],
  ['game'],
];

const importsPointDown = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const above = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const message = `src/${folder} may only import from the folders below it (docs/architecture.md).`;
    const patterns = [{ regex: `^(\\.\\./)+(${above.join('|')})/`, message }];
    return { files: [`src/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
  }),
);

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  // TypeScript finds undefined names, and knows the type-only ones.
  { files: ['**/*.svelte'], rules: { 'no-undef': 'off' } },
  {
    files: ['src/**', 'scripts/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  importsPointDown,
);
