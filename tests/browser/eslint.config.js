// Paths are from the project's root, where .ci/browser runs eslint.

import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/', 'tests/attempts/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'no-irregular-whitespace': ['error', { skipTemplates: true }],
    },
  },
  { ignores: ['src/bin/practice/room/page/*'], languageOptions: { globals: globals.node } },
  { files: ['src/bin/practice/room/page/*.js', 'tests/browser/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/bin/practice/room/page/*.js'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Text must stay text: build elements with `h`.',
        })),
      ],
    },
  },
];
