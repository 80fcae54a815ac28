import { countTo } from '@shared/lists'

/** The numbers on a row of boxes, from `max` down. Where they would be too many, a box stands for several points. */
export function boxesFor(max: number, most: number): number[] {
  const step = [1, 5, 10, 50, 100, 500, 1_000].find((each) => max / each <= most) ?? 5_000
  const multiples = countTo(Math.ceil(max / step) - 1).map((n) => n * step)
  return max > 0 ? [max, ...multiples.reverse()] : []
}
