import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['build/', '**/dist/'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  // The type checker knows which globals these have.
  { files: ['examples/*/*.js'], rules: { 'no-undef': 'off' } },
  // Tests are linted, but not type-checked.
  { files: ['**/tests/**', '**/*.test.*', '**/*.config.*'], extends: [ts.configs.disableTypeChecked] },
);
