import { planEncounter, saveCharacter } from '../../campaign/edits'
import { initCampaign, noRecords } from '../../campaign/records'
import { sceneOf } from '../../campaign/scene'
import { translate } from '../../locales/translate'
import { everyone, fighterById } from '../fight/fighter'
import { dieId, mainOutcomesOf } from '../fight/step'
import { RULE_SETS, withRules } from '../games'
import { resolve } from '../resolve'
import '../space/map'

/**
 * A fight of any game, played only through `resolve`. A fighter with `player: true` is a character on
 * the party's side. A fighter's id is its name with `-1`, as in `at/kael-1/shots`.
 */
export class BaseBench {
  /** `fighters` maps each name to `{ creature, player, side, group }`. The fight is left planned. */
  constructor(fighters, options) {
    this.options = options
    this.rules = RULE_SETS[options.system]
    const records = noRecords()
    initCampaign(records, { name: 'Test', options, typedDice: 'none' })
    planEncounter(records, 'fight', 'Fight')
    const entries = Object.entries(fighters)
    for (const [id, { creature, player }] of entries) if (player) saveCharacter(records, id, creature, true)
    this.scene = sceneOf(records, 'fight')

    for (const [id, { creature, player, side = 'foes', group }] of entries) {
      if (player) this.play({ type: 'add-characters', id, characters: [id] })
      else this.play({ type: 'add-creatures', id, creature, count: 1, side, group })
    }
  }

  get situation() {
    return withRules(this)
  }

  get round() {
    return this.scene.fight.encounter.round
  }

  get acting() {
    return fighterById(this.situation, this.scene.fight.encounter.acting).name
  }

  get order() {
    return everyone(this.situation).map(({ name }) => name)
  }

  idOf(name) {
    return this.scene.fight ? `${name}-1` : name
  }

  fighter(name) {
    return fighterById(this.situation, this.idOf(name))
  }

  gauge(name) {
    return this.rules.gauge(this.fighter(name)).value
  }

  /** The tags on its row, in English. */
  tags(name) {
    return this.rules.tags(this.fighter(name)).map(({ text }) => translate('en', text))
  }

  comingUp() {
    return this.rules.comingUp(this.situation).map(({ text }) => translate('en', text))
  }

  /** Arranges a state that would be tedious to reach by play. */
  edit(change) {
    this.scene = structuredClone(this.scene)
    change(this.scene)
    return this
  }

  set(name, state) {
    return this.edit(() => Object.assign(this.fighter(name).state, state))
  }

  /** Back to before initiative was rolled. */
  unstart() {
    return this.edit(({ fight }) => {
      Object.assign(fight.encounter, { status: 'planned', round: 0, turn: 0, acting: null })
      for (const each of Object.values(fight.combatants)) Object.assign(each, { initiative: null, begun: 0 })
    })
  }

  leaveFight() {
    this.scene = { ...this.scene, fight: null }
    return this
  }

  /**
   * Answers each roll and choice whose id ends with a key of `given`, the longest key first, as a GM
   * would from the top of the card down. A number fills every die of a roll, and `{ total }`
   * stands in their place. A key that nothing asked for is an error. Unanswered dice are seeded.
   */
  preview(action, given = {}) {
    const keys = Object.keys(given).sort((a, b) => b.length - a.length)
    const keyFor = (id) => keys.find((key) => id === key || id.endsWith(`/${key}`))
    const [answers, done, used] = [{}, new Set(), new Set()]
    for (;;) {
      const result = resolve(this.scene, action, { options: this.options, seed: 'bench', answers })
      const step = result.steps.find(({ id }) => id && !done.has(id) && keyFor(id))
      if (!step) {
        const unused = keys.filter((key) => !used.has(key))
        const ids = result.steps.flatMap(({ id }) => id ?? [])
        if (unused.length > 0) throw new Error(`Nothing asked for ${unused}. The card has: ${ids.join(' ')}`)
        return new Card(result)
      }
      const value = given[keyFor(step.id)]
      done.add(step.id)
      used.add(keyFor(step.id))
      if (step.kind === 'choice') answers[step.id] = { choice: value }
      else if (value.total !== undefined)
        answers[step.id] = { count: step.dice.length, sides: step.sides, ...value }
      for (const index of answers[step.id] ? [] : step.dice.keys()) {
        answers[dieId(step.id, index)] = {
          sides: step.sides,
          face: Array.isArray(value) ? value[index] : value,
        }
      }
    }
  }

  play(action, given) {
    const card = this.preview(action, given)
    this.scene = card.scene
    return card
  }

  attack(who, target, given, weapon = 'w1') {
    return this.play({ type: 'attack', who: this.idOf(who), target: this.idOf(target), weapon }, given)
  }

  /** Plays only what the screen would offer. */
  offered(offers, id, given) {
    const offer = offers.find(({ action }) => action.id === id)
    if (!offer) throw new Error(`The screen does not offer ${id}`)
    return this.play(offer.action, given)
  }

  manoeuvre(id, who, given, target) {
    return this.offered(
      this.rules.manoeuvres(this.fighter(who), target ? this.fighter(target) : null),
      id,
      given,
    )
  }

  ruling(id, who, given) {
    return this.offered(this.rules.rulings(this.fighter(who)), id, given)
  }

  command(id, given) {
    return this.offered(this.rules.commands(this.situation), id, given)
  }

  next(given) {
    return this.play({ type: 'next-turn' }, given)
  }
}

/** One resolution, for a test to read as a GM would. */
class Card {
  constructor({ scene, steps, outlines }) {
    Object.assign(this, { scene, steps, outlines })
  }

  /** The number to roll under, for each test in turn. */
  get needs() {
    return this.steps.filter(({ kind }) => kind === 'need').map(({ total }) => total)
  }

  get sums() {
    return this.steps.filter(({ kind }) => kind === 'sum').map(({ total }) => total)
  }

  /** Every outcome and warning, in English. */
  get outcomes() {
    return this.steps.filter(({ kind }) => kind === 'outcome').map(({ text }) => translate('en', text))
  }

  /** What the foot of the card says, in English. */
  get mainOutcomes() {
    return mainOutcomesOf(this.steps).map(({ text }) => translate('en', text))
  }

  get warnings() {
    return this.steps.filter(({ tone }) => tone === 'warning').map(({ text }) => translate('en', text))
  }

  /** Where each hit that rolled damage landed; on a horde, only its number. */
  get hits() {
    return this.asked('damage')
      .filter(({ id }) => /hit\/\d+\/damage$/.test(id))
      .map(({ text }) => translate('en', text).split(' · ').at(-1))
  }

  /** The options of the first choice whose id ends with `ending`. */
  choices(ending) {
    return this.asked(ending)[0]?.control.options.map(({ value }) => value) ?? []
  }

  /** The rolls and choices whose ids end with `ending`. */
  asked(ending) {
    return this.steps.filter(({ id }) => id === ending || id?.endsWith(`/${ending}`))
  }
}
