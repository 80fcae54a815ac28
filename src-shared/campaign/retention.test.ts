import { expect, test } from 'vitest'
import { expendableBackups } from './retention'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE
const scheduled = (at) => ({ at, occasion: 'scheduled' })

test('a year of play leaves backups that thin with age, and no long stretch without one', () => {
  let [kept, now] = [[], 0]
  for (let day = 0; day < 365; day++) {
    for (let step = 0; step < 18; step++) {
      now = day * DAY + step * 10 * MINUTE
      kept.push(scheduled(now))
      const gone = expendableBackups(kept, now)
      kept = kept.filter((each) => !gone.includes(each))
    }
  }
  const ages = kept.map(({ at }) => now - at).reverse()
  expect(ages.slice(0, 6)).toEqual([0, 10, 20, 30, 40, 50].map((minutes) => minutes * MINUTE))
  expect(ages.filter((age) => age >= DAY && age < 14 * DAY)).toHaveLength(13)
  expect(ages.at(-1)).toBeGreaterThan((365 - 29) * DAY)
  expect(Math.max(...ages.slice(1).map((age, index) => age - ages[index]))).toBeLessThanOrEqual(28 * DAY)
  // Six in the hour, two hours before it, 13 days, and 12 weeks and 11 months with their part spans.
  expect(ages.length).toBeLessThanOrEqual(6 + 2 + 13 + 12 + 11)
})

test('after years away, the newest backup and those made for a reason are still there', () => {
  const backups = [1, 2, 3].flatMap((at) => [
    scheduled(at),
    { at, occasion: 'restore' },
    { at, occasion: 'migration' },
  ])
  expect(expendableBackups(backups, 2_000 * DAY)).toEqual([scheduled(2), scheduled(1)])
})
