import { describe, expect, it } from 'vitest'
import { areaOf, spareArea, within } from './placement'

const laptop = { x: 0, y: 0, width: 1366, height: 728 }
const tv = { x: 1366, y: 0, width: 1920, height: 1080 }
const at = (x, y, width = 1200, height = 700) => ({ x, y, width, height })

describe('a window’s place', () => {
  it('belongs to the display that holds most of it, and to none that is gone', () => {
    expect(areaOf(at(1000, 0), [laptop, tv])).toBe(tv)
    expect(areaOf(at(1500, 100), [laptop])).toBeUndefined()
  })

  it.each([
    [at(50, 10), at(50, 10)],
    [at(1500, 300), at(166, 28)],
    [at(-900, -50), at(0, 0)],
    [tv, laptop],
  ])('%o comes to lie at %o on the laptop', (last, now) => {
    expect(within(laptop, last)).toEqual(now)
  })

  it('the players get the other display, unless they already have a place on it', () => {
    const gm = at(0, 0)
    expect(spareArea(gm, undefined, [laptop, tv])).toBe(tv)
    expect(spareArea(gm, at(20, 20), [laptop, tv])).toBe(tv)
    expect(spareArea(at(1400, 0), undefined, [laptop, tv])).toBe(laptop)
    expect(spareArea(gm, at(1400, 50), [laptop, tv])).toBeUndefined()
    expect(spareArea(gm, undefined, [laptop])).toBeUndefined()
  })
})
