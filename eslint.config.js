import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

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
  // A plain Map or URL is often meant: a local one, or one that no view reads.
  { rules: { 'svelte/prefer-svelte-reactivity': 'off' } },
  {
    files: ['src/**'],
    ignores: ['src/session/recordings.svelte.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "AssignmentExpression[left.property.name='attached']",
          message: 'Only Recordings gives a game its recording.',
        },
      ],
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
