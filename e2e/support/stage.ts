import type * as source from '../../src-renderer/testing/stage'

// Made by bundle-stage.ts.
const BUNDLE = new URL('../../node_modules/.stage/stage.mjs', import.meta.url)

export const { Stage }: typeof source = await import(BUNDLE.href)
