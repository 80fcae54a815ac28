import Alea from 'alea'
import { dieId } from '../fight/step'

const WORDS = ['', '  ', 'Grukk', 'Брат Каэль', '{who}', '2d10+3', '7', '-3', '1d10+9999+9999', '__proto__']

/** Random helpers that stand in for a GM, all drawn from one seed. */
export function randomGm(seed) {
  const random = Alea(seed)
  const between = (min, max) => min + Math.floor(random() * (max - min + 1))
  return {
    between,
    chance: (share) => random() < share,
    pick: (items) => items[between(0, items.length - 1)],
  }
}

/** Answers to some of a card's rolls and choices. */
export function answersTo(steps, gm) {
  return Object.fromEntries(
    steps.flatMap((step) => {
      if (step.kind === 'choice')
        return gm.chance(0.4) ? [[step.id, { choice: choose(step.control, gm) }]] : []
      return step.kind === 'roll' && gm.chance(0.3) ? [typeOver(step, gm)] : []
    }),
  )
}

function typeOver({ id, sides, dice: { length: count } }, { chance, between, pick }) {
  if (chance(0.2)) return [id, { count, sides, total: between(0, count * sides + 1) }]
  return [dieId(id, between(0, count - 1)), { sides, face: pick([1, sides, between(1, sides), null]) }]
}

function choose({ type, value, options, min, max }, { chance, between, pick }) {
  if (type === 'flag') return !value
  if (type === 'words') return pick(WORDS)
  if (type === 'one') return pick(options).value
  if (type === 'many') return options.filter(() => chance(0.4)).map((option) => option.value)
  // Stay near the default: extreme values kill at once, or take long to play.
  if (chance(0.03)) return pick([min, max])
  return value + between(-3, max <= 12 ? 2 : 15)
}
