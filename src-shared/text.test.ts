import { expect, it } from 'vitest'
import { withStop } from './text'

it('a name that opens a paragraph ends in one mark', () => {
  expect(['Fear (2)', 'Charge!', 'Mk. IV', 'Sgt.'].map(withStop)).toEqual([
    'Fear (2).',
    'Charge!',
    'Mk. IV.',
    'Sgt.',
  ])
})
