import equal from 'fast-deep-equal'
import fc from 'fast-check'
import { ok } from 'node:assert'
import { planEncounter, saveCharacter } from '../../campaign/edits'
import { initCampaign, noRecords } from '../../campaign/records'
import { sceneOf, writesBetween } from '../../campaign/scene'
import { countTo } from '../../lists'
import { Refusal } from '../../refusal'
import { everyone, reinforcements } from '../fight/fighter'
import { SIDES } from '../fight/scene'
import { RULE_SETS, withRules } from '../games'
import { resolve } from '../resolve'
import { TYPED_DICE } from '../schemas'
import { isVehicle } from '../vehicles/aboard'
import { vehiclesFor } from '../vehicles/boarding'
import { checkCard, checkedApply, checkScreen } from './invariants'
import { answersTo, randomGm } from './random-answers'

/** Answers raise new questions, so each card is answered this many times. */
const PASSES = 2

/**
 * Plays random campaigns of any game, by whatever its RuleSet offers, and checks each action.
 * `options`, `character` and `foe` are arbitraries; a foe is `{ creature, group? }`.
 * Returns the rules that were cited, for a test to see what was reached.
 */
export function playAtRandom({ options, character, foe }, { fights, moves, seed }) {
  const campaign = fc.record({
    options,
    typedDice: fc.constantFrom(...TYPED_DICE),
    characters: fc.array(character, { minLength: 1, maxLength: 3 }),
    foes: fc.array(foe, { minLength: 1, maxLength: 3 }),
    seed: fc.noBias(fc.nat()),
  })
  const [cited, tried] = [new Set(), new Set()]
  fc.assert(
    fc.property(campaign, (setup) => new Campaign(setup, cited, tried).run(moves)),
    { seed, numRuns: fights, endOnFailure: true },
  )
  return cited
}

class Campaign {
  constructor({ options, typedDice, characters, foes, seed }, cited, tried) {
    Object.assign(this, {
      options,
      typedDice,
      foes,
      cited,
      tried,
      gm: randomGm(seed),
      rules: RULE_SETS[options.system],
    })
    Object.assign(this, { records: noRecords(), encounter: undefined, ids: 0 })
    initCampaign(this.records, { name: 'Random', options, typedDice })
    for (const [n, each] of characters.entries()) saveCharacter(this.records, `hero-${n}`, each, n < 2)
    this.records = JSON.parse(JSON.stringify(this.records))
  }

  get situation() {
    return withRules({ scene: sceneOf(this.records, this.encounter), options: this.options })
  }

  run(moves) {
    this.planFight()
    for (const move of countTo(moves)) {
      const { fight } = this.situation.scene
      if (fight?.encounter.status === 'finished') this.encounter = undefined
      else if (fight && this.gm.chance(0.02)) this.encounter = undefined
      else if (!fight && this.gm.chance(0.25)) this.openFight()
      else this.play(fight && move === moves - 3 ? this.finish(fight) : this.pickAction())
    }
  }

  /** A paused fight or a new one. */
  openFight() {
    const paused = Object.values(this.records.encounter).filter(({ status }) => status !== 'finished')
    if (paused.length > 0) this.encounter = this.gm.pick(paused).id
    else this.planFight()
  }

  planFight() {
    this.encounter = this.newId()
    planEncounter(this.records, this.encounter, 'Fight')
    this.play(this.addCharacters())
    for (const foe of this.foes) this.play(this.addFoe(foe))
    for (const each of everyone(this.situation)) {
      if (vehiclesFor([each]).length > 0 && this.gm.chance(0.6)) this.play({ type: 'get-in', who: each.id })
    }
  }

  finish({ encounter }) {
    return { type: encounter.status === 'running' ? 'end-fight' : 'start-fight' }
  }

  newId() {
    return `id${++this.ids}`
  }

  addCharacters() {
    return { type: 'add-characters', id: this.newId(), characters: Object.keys(this.records.character) }
  }

  addFoe(foe) {
    const { pick } = this.gm
    return {
      type: 'add-creatures',
      id: this.newId(),
      count: pick([1, 1, 2]),
      side: pick([...SIDES, 'foes']),
      hidden: this.gm.chance(0.1),
      arrives: this.gm.chance(0.15) ? pick([1, 2, 3]) : undefined,
      ...foe,
    }
  }

  pickAction() {
    const { situation, rules, gm } = this
    const { status, acting } = situation.scene.fight?.encounter ?? {}
    const fighters = everyone(situation)
    if (fighters.length === 0) return this.addCharacters()
    const standing = fighters.filter((each) => !rules.isOut(each))
    const anyone = () => gm.pick(standing.length > 0 && gm.chance(0.9) ? standing : fighters)
    const picked = (gm.chance(0.7) && fighters.find(({ id }) => id === acting)) || anyone()
    const actor = isVehicle(picked) ? fighters.find((each) => !isVehicle(each)) : picked
    if (!actor) return status ? this.addFoe(gm.pick(this.foes)) : { type: 'roll-dice' }
    const [subject, others] = [anyone(), fighters.filter(({ id }) => id !== actor.id)]
    const target = gm.pick(others) ?? null
    const actionsOf = (offers) => offers.flatMap(({ action }) => action ?? [])
    const on = (...types) => types.map((type) => ({ type, who: subject.id }))
    const [inFight, running] = [Number(status !== undefined), Number(status === 'running')]

    const manoeuvres = actionsOf(rules.manoeuvres(actor, target))

    const weighted = [
      [10 * running, target ? rules.attacks(actor, target) : []],
      [4, manoeuvres],
      // So that reaching a rare one does not hang on the seed.
      [10 * running, manoeuvres.filter(({ type, id }) => type === 'manoeuvre' && !this.tried.has(id))],
      [10, actionsOf(rules.rulings(subject))],
      [1, actionsOf(rules.tags(subject))],
      [3, actionsOf(rules.comingUp(situation))],
      [inFight ? 2 : 8, actionsOf(rules.commands(situation))],
      [1, rules.pools(situation).flatMap(({ raise, lower }) => [raise, lower])],
      [8 * running, [{ type: 'next-turn' }]],
      [1, [{ type: 'wait' }, { type: 'bonus', who: subject.id }]],
      [running, [{ type: 'delay', who: actor.id }]],
      [inFight, on('remove', 'move-up', 'move-down', 'hide', 'reveal', 'remind')],
      [3, vehiclesFor([subject]).length > 0 ? on('get-in') : []],
      [1, subject.combatant?.aboard ? on('get-out', 'change-seat') : []],
      [inFight, [{ type: 'move-before', who: actor.id, other: subject.id }, { type: 'roll-dice' }]],
      [inFight, reinforcements(situation).map(({ id }) => ({ type: 'schedule', who: id }))],
      [
        2 * running,
        target
          ? rules
              .attacks(actor, target)
              .map((_, attack) => ({ type: 'together', who: actor.id, target: target.id, attack }))
          : [],
      ],
      [inFight, [this.addCharacters(), this.addFoe(gm.pick(this.foes))]],
      [60 * (inFight - running), [{ type: 'start-fight' }]],
    ]
    return gm.pick(
      gm.pick(weighted.flatMap(([weight, actions]) => Array(actions.length && weight).fill(actions))),
    )
  }

  play(action) {
    if (action.type === 'manoeuvre') this.tried.add(action.id)
    const { scene, options } = this.situation
    const inputs = { options, seed: this.newId(), typedDice: this.typedDice, answers: {} }
    try {
      let result = resolve(scene, action, inputs)
      for (let pass = 0; pass < PASSES; pass++) {
        const answers = answersTo(result.steps, this.gm)
        if (Object.keys(answers).length === 0) continue
        inputs.answers = { ...answers, ...inputs.answers }
        result = resolve(scene, action, inputs)
      }
      checkCard(result)
      ok(equal(resolve(scene, action, inputs), result), 'The same inputs gave another result')
      this.records = checkedApply(this.records, writesBetween(scene, result.scene))
      checkScreen(this.situation)
      for (const { rule } of result.steps.flatMap((step) => [step, ...(step.terms ?? [])]))
        this.cited.add(rule)
    } catch (cause) {
      // A refusal, such as too many dice for a vast mob, is expected and changes nothing.
      if (cause instanceof Refusal) return
      throw new Error(`${JSON.stringify(action)} with ${JSON.stringify(inputs.answers)}`, { cause })
    }
  }
}
