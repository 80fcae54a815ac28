import { describe, expect, test } from 'vitest'
import { complaints } from '@shared/testing/lint'

const SAMPLES = {
  'core/sample.ts': (name) => `import '${name}'`,
  'ui/SampleField.vue': (name) => `<script setup lang="ts">\nimport '${name}'\n</script>`,
}

describe.each(Object.entries(SAMPLES))('in %s the linter', (file, importing) => {
  const lint = (name) => complaints(`src-renderer/${file}`, importing(name))

  test.each([
    '../tracker/selection',
    '../campaign/campaign',
    '../games/panels',
    '../../card/ActionCard.vue',
    'node:fs',
    '@shared/rules/d100/creature',
  ])('forbids importing %s', async (name) => expect(await lint(name)).toEqual(['no-restricted-imports']))

  test.each([
    './drawers',
    '../core/commands',
    '../ui/SideDrawer.vue',
    '../translation',
    '@shared/campaign/change',
    'vue',
  ])('allows importing %s', async (name) => expect(await lint(name)).toEqual([]))
})

test('a feature may import another', async () => {
  expect(await complaints('src-renderer/tracker/sample.ts', "import '../card/card'")).toEqual([])
})
