import { Bench } from '../../testing/bench'

/** An Elite that survives any one hit, and does not roll Determination. */
export const FOE = { class: 'elite', defence: 3, resilience: 5, wounds: 40, shock: 20, determination: 0 }
export const MOB = { mob: 10, defence: 2, resilience: 5 }
export const SWORD = { kind: 'melee', damage: 4 }

/** Four Icons from a pool of any size, with no six to shift. */
export const HIT = { wrath: 4, pool: { total: 4 }, sixes: 0 }
export const MISS = { wrath: 2, pool: 2 }

/** Vex, whose turn it is, has 6 dice and one weapon: unless given, damage 7 + 1 ED at 12/24/36 m. */
export function duel(weapon = {}, { vex, ork, ...others } = {}, options = {}) {
  const skills = { ballistic: 3, weapon: 3, psychic: 3 }
  const fighters = {
    vex: { player: true, skills, weapons: [weapon], ...vex },
    ork: { ...FOE, ...ork },
    ...others,
  }
  return new Bench(fighters, options)
}

export function strike(bench, given) {
  return bench.attack('vex', 'ork', given)
}

/** What a card's first test rolls, and against what. */
export function odds(card) {
  const [wrath, pool] = [card.asked('wrath')[0], card.asked('pool')[0]]
  return { dice: wrath.dice.length + pool.dice.length, dn: card.needs[0] }
}

export function extraDice(card) {
  return card.asked('damage')[0].dice.length
}

export function woundsOf(bench, name = 'ork') {
  return bench.fighter(name).state.wounds
}

export function conditionsOn(bench, name = 'ork') {
  const { state, combatant } = bench.fighter(name)
  return [...state.conditions, ...combatant.stance.conditions]
    .map(({ id, value }) => (value ? `${id} ${value}` : id))
    .sort()
}

export function spentBy(bench, name = 'vex') {
  const { spent, reflex } = bench.fighter(name).combatant.stance
  return [...spent, ...(reflex === bench.round ? ['reflex'] : [])].sort()
}

export const WHOLE_HAND = ['combat', 'movement', 'reflex', 'simple']

export function troubleOf(bench, name = 'vex') {
  return bench.fighter(name).state.weapons.w1?.trouble
}

export function engage(bench, name, ...others) {
  bench.ruling('engage', name, { with: others.map((other) => bench.idOf(other)) })
  return bench
}
