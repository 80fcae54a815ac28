import fc from 'fast-check'
import { faultInEffect, faultInFact, faultInRule, placeInside } from '../abilities/check'
import { GROUPS } from '../abilities/groups'
import { PERIODS } from '../abilities/limits'
import { randomGm } from './random-answers'

const DEEPEST = 2

/** An arbitrary of an ability's rules, drawn from all of a game's vocabulary. Each one can be played. */
export function randomRules(words) {
  return fc.noBias(fc.nat()).map((seed) => {
    const writer = new RuleWriter(words, randomGm(seed))
    return [writer.rule(0), writer.rule(0)]
  })
}

class RuleWriter {
  constructor(words, { pick, chance }) {
    Object.assign(this, { words, pick, chance })
  }

  keyOf(table) {
    return this.pick(Object.keys(table))
  }

  /** Draws until `faultOf` finds nothing wrong. Undefined if it is unlucky. */
  sound(draw, faultOf) {
    for (let tries = 0; tries < 20; tries++) {
      const drawn = draw()
      if (faultOf(drawn) === undefined) return drawn
    }
    return undefined
  }

  rule(depth) {
    const { words, chance } = this
    const place = { words, ability: {}, on: this.keyOf(words.triggers) }
    const plain = { on: place.on, if: this.facts(place), do: this.effects(place, depth) }
    const rule = {
      ...plain,
      ...(chance(0.15) && { for: this.keyOf(GROUPS), ...(chance(0.5) && { within: 6 }) }),
      ...(chance(0.2) && { cost: { [this.keyOf(words.costs)]: 1 } }),
      ...(chance(0.15) && { limit: { uses: 1, per: this.keyOf(PERIODS) } }),
    }
    return faultInRule(rule, place) ? plain : rule
  }

  facts(place) {
    if (this.chance(0.7)) return []
    const draw = () => {
      const name = this.keyOf(this.words.facts)
      const { values } = this.words.facts[name]
      const value = { text: 'Ork', amount: 5 }[values] ?? (values && this.pick(values).value)
      return `${this.chance(0.5) ? '!' : ''}${name}${values ? `:${value}` : ''}`
    }
    return [this.sound(draw, (fact) => faultInFact(fact, place)) ?? 'own-turn']
  }

  effects(place, depth) {
    const draw = () => this.effect(place, depth)
    const one = () => this.sound(draw, (effect) => faultInEffect(effect, place)) ?? { op: 'prompt' }
    return this.chance(0.3) ? [one(), one()] : [one()]
  }

  effect(place, depth) {
    if (depth > DEEPEST) return { op: 'prompt' }
    // These three stand for whole tables, so they come up more often.
    const op = this.chance(0.4) ? this.pick(['modify', 'offset', 'grant']) : this.keyOf(this.words.effects)
    const kind = this.words.effects[op]
    const params = Object.entries(kind.params).filter(([, { optional }]) => !optional || this.chance(0.5))
    const inside = placeInside(kind, place)
    return {
      op,
      ...Object.fromEntries(params.map(([name, param]) => [name, this.value(param, inside, depth)])),
    }
  }

  value({ kind, options }, place, depth) {
    switch (kind) {
      case 'amount':
      case 'number':
        return this.pick([-2, 0, 1, 1, 2, 3, '1d3', this.keyOf(this.words.quantities)])
      case 'text':
        return 'Weapon'
      case 'option':
        return this.pick(options).value
      case 'facts':
        return this.facts(place)
      case 'effects':
        return this.effects(place, depth + 1)
      case 'rules':
        return [this.rule(depth + 1)]
      default: {
        const table = this.words[kind]
        return this.pick(Object.keys(table).filter((id) => table[id].on.includes(place.on))) ?? ''
      }
    }
  }
}
