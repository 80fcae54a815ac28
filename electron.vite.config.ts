import { fileURLToPath } from 'node:url'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const resolve = { alias: { '@shared': at('src-shared') } }
/** For scripts/lib/licences.js. */
const license = { fileName: 'bundled.json' }

/** Component tests run these too. */
export const MAIN_ENTRIES = {
  index: at('src-main/index.ts'),
  muster: at('src-main/cli/muster.ts'),
  'import-process': at('src-main/bestiary/import-process.ts'),
  'pack-process': at('src-main/bestiary/pack-process.ts'),
}

// Every library is bundled except classic-level, which is native and so is in `dependencies`.
export default defineConfig({
  main: {
    json: { namedExports: false, stringify: true },
    // fflate's Node build declares a `require`, which clashes with the one that electron-vite adds to its chunk.
    resolve: {
      alias: [
        { find: '@shared', replacement: at('src-shared') },
        { find: /^fflate$/, replacement: 'fflate/browser' },
      ],
    },
    build: {
      license,
      lib: { entry: MAIN_ENTRIES },
    },
  },
  preload: {
    resolve,
    // A sandboxed preload must be one CommonJS file, so these two may share nothing but types.
    build: {
      lib: {
        entry: [at('src-main/windows/preload.ts'), at('src-main/windows/player-preload.ts')],
        formats: ['cjs'],
      },
    },
  },
  renderer: {
    resolve,
    root: at('src-renderer'),
    json: { namedExports: false, stringify: true },
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      // Read from the local disk, so size costs no download.
      chunkSizeWarningLimit: 3000,
      rolldownOptions: {
        input: {
          index: at('src-renderer/index.html'),
          sheet: at('src-renderer/sheet.html'),
          player: at('src-renderer/player.html'),
        },
        output: {
          codeSplitting: {
            groups: [
              // Within the entry's chunk it would run after the shared chunks, instead of first.
              { name: 'wake-main', test: /wake-main/ },
              // Each file is a request to main. Components stay out, or their styles would reach every page.
              { name: 'common', test: /src-shared|node_modules|-helper/, tags: ['$initial'] },
            ],
          },
        },
      },
    },
  },
})
