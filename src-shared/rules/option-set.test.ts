import { describe, expect, it } from 'vitest'
import { en } from '../locales/en'
import { OPTION_SET as d100 } from './d100/options'
import { defaultOptionsOf, rulebookOptionsOf } from './option-set'
import { OPTION_SET as wng } from './wng/options'

describe.each([
  ['d100', d100, 1],
  ['wng', wng, 10],
])('the Options of %s', (_game, readings, byRulebook) => {
  it('each have a label, a line of help and a name for every reading', () => {
    const keys = Object.entries(readings.schema.shape).flatMap(([name, { options }]) => [
      `option.${name}`,
      `option-help.${name}`,
      ...options.map((reading) => `reading.${name}.${reading}`),
    ])
    expect(keys.filter((key) => !(key in en))).toEqual([])
  })

  it('start on no rulebook reading, and one button switches them all on', () => {
    expect(Object.values(defaultOptionsOf(readings.schema))).not.toContain('rulebook')
    expect(Object.keys(rulebookOptionsOf(readings))).toHaveLength(byRulebook)
  })
})
