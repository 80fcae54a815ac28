import { countTo } from '../../lists'
import type { Dice } from './formula'

/** One way for a roll to come out. */
export interface RollOutcome {
  chance: number
  /** Draws a set of faces that gives this outcome, each set with its true probability. */
  faces(random: () => number): number[]
}

/** The outcomes of a roll: each face of a single die, or each total of several dice, summing `score(face)`. */
export function outcomesOf({ count, sides }: Dice, score: (face: number) => number): RollOutcome[] {
  const die = countTo(sides)
  if (count === 1) return die.map((face) => ({ chance: 1 / sides, faces: () => [face] }))

  // `chances[n][sum]` is the chance that n dice total `sum`.
  const chances = [[1]]
  const chanceOf = (dice: number, sum: number): number => chances[dice]?.[sum] ?? 0
  const leadingWith = (face: number, dice: number, sum: number): number =>
    chanceOf(dice - 1, sum - score(face)) / sides
  const most = Math.max(...die.map(score))
  for (const dice of countTo(count)) {
    chances.push(
      Array.from({ length: dice * most + 1 }, (_, sum) =>
        die.reduce((chance, face) => chance + leadingWith(face, dice, sum), 0),
      ),
    )
  }

  function facesFor(sum: number, random: () => number): number[] {
    const faces: number[] = []
    for (let [dice, left] = [count, sum]; dice > 0; dice -= 1) {
      let point = random() * chanceOf(dice, left)
      const possible = die.filter((face) => leadingWith(face, dice, left) > 0)
      const face = possible.find((each) => (point -= leadingWith(each, dice, left)) < 0) ?? possible[0] ?? 1
      faces.push(face)
      left -= score(face)
    }
    return faces
  }

  return (chances[count] ?? []).flatMap((chance, sum) =>
    chance > 0 ? [{ chance, faces: (random) => facesFor(sum, random) }] : [],
  )
}
