import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**']

const node = {
  regex: `^(node:.*|electron(/.*)?|${builtinModules.join('|')})$`,
  message: 'Only src-main may.',
}
const view = {
  regex: '^(vue|vue-[^/]*|pinia|dexie|reka-ui|@vue|@lucide)(/.*)?$',
  message: 'Only src-renderer may.',
}
const layers = { regex: 'src-(main|renderer)', message: 'The two sides share only src-shared.' }
const oneGame = { regex: '/(d100|wng)(/|$)', message: 'Reach a game through its RuleSet or its panels.' }
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })

export default defineConfig(
  { ignores: ['out', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  vue.configs['no-layout-rules'],
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  // CommonJS has no other way to import.
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src-*/**/*.{ts,vue}'],
    ignores: tests,
    languageOptions: { parserOptions: { parser: ts.parser, extraFileExtensions: ['.vue'] } },
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'vue/no-bare-strings-in-template': ['error', { allowlist: [...'()+−–→·/:,.×=%Σ…0123456789'] }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src-*/**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['src-main/**'], rules: forbid(view, layers) },
  { files: ['src-renderer/**'], ignores: tests, rules: forbid(node, layers, oneGame) },
  { files: ['src-renderer/games/**'], ignores: tests, rules: forbid(node, layers) },
  {
    files: ['src-shared/**'],
    ignores: tests,
    rules: {
      ...forbid(node, view, layers),
      // Only the language's own globals are known here: no window, process, crypto or timers.
      'no-undef': 'error',
      'no-restricted-globals': ['error', 'Date', 'Temporal', 'globalThis'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Intl', property: 'DateTimeFormat' },
      ],
      'no-restricted-syntax': ['error', 'ImportExpression'],
    },
    // With the DOM's types in sight, its classes, such as Worker, would count as defined.
    languageOptions: { globals: { TextDecoder: 'readonly' }, parserOptions: { lib: ['es2024'] } },
  },
  {
    files: ['src-shared/rules/{dice,fight}/**', 'src-shared/campaign/**'],
    ignores: tests,
    rules: forbid(node, view, layers, oneGame),
  },
)
