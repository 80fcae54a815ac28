import { countTo } from '@shared/lists'

/**
 * The numbers on a row of boxes, from `max` down. Where they would be too many, a box stands for several points, and
 * the `current` value has one of its own.
 */
export function boxesFor(max: number, most: number, current: number): number[] {
  const step = [1, 5, 10, 50, 100, 500, 1_000].find((each) => max / each <= most) ?? 5_000
  const multiples = countTo(Math.ceil(max / step) - 1).map((n) => n * step)
  return [...new Set([max, current, ...multiples])]
    .filter((each) => each > 0 && each <= max)
    .sort((a, b) => b - a)
}
