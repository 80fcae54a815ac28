import { planEncounter, saveCharacter } from '../../../campaign/edits'
import { countTo } from '../../../lists'
import { translate } from '../../../locales/translate'
import { ScriptedCampaign } from '../../../samples/scripted-campaign'
import * as d100 from '../../d100/creature'
import { fighterById } from '../../fight/fighter'
import { DEFAULT_OPTIONS } from '../../games'
import * as wng from '../../wng/creature'
import { stationKey } from '../seats'

/**
 * A planned fight of either game: Wren (`party-1`) against an unarmed Hauler (`hauler-1`), with one post and two
 * passengers' places, and guards on foot (`guard-1` and so on).
 */
export class Convoy {
  scope = 'fight'

  constructor(system, { guards = 3 } = {}) {
    this.blanks = { d100, wng }[system]
    this.guards = guards
    this.script = new ScriptedCampaign(
      { name: 'Test', options: DEFAULT_OPTIONS[system], typedDice: 'none' },
      'seed',
    )
    this.edit((records) => {
      saveCharacter(records, 'wren', this.blanks.blankCreature('wren', 'Wren'), true)
      planEncounter(records, 'fight', 'Fight')
    })
    this.play({ type: 'add-characters', id: 'party', characters: ['wren'] })
    this.add('hauler', { creature: this.vehicle('Hauler') })
    if (guards > 0) this.add('guard', { count: guards })
  }

  vehicle(name) {
    const blank = this.blanks.blankVehicle(name.toLowerCase(), name)
    return {
      ...blank,
      vehicle: { ...blank.vehicle, crew: 1, passengers: 2, traits: [{ id: 'open-topped' }] },
    }
  }

  get situation() {
    return this.script.situation(this.scope)
  }

  get encounter() {
    return this.situation.scene.fight.encounter
  }

  /** The guards' seats. */
  get seats() {
    return countTo(this.guards).map((n) => this.seatOf(`guard-${n}`))
  }

  /** Those of the last action, in English. */
  get warnings() {
    const { steps } = this.script.changes.at(-1)
    return steps.filter(({ tone }) => tone === 'warning').map(({ text }) => translate('en', text))
  }

  fighter(id) {
    return fighterById(this.situation, id)
  }

  seatOf(id) {
    const { aboard } = this.fighter(id).combatant
    return aboard && stationKey(aboard)
  }

  add(id, how) {
    const creature = {
      ...this.blanks.blankCreature(id, id),
      weapons: [this.blanks.blankWeapon('gun', 'Gun')],
    }
    return this.play({ type: 'add-creatures', id, creature, count: 1, side: 'foes', ...how })
  }

  getIn(...guards) {
    return this.play({ type: 'get-in', who: guards.map((n) => `guard-${n}`) })
  }

  play(action, answers) {
    this.script.play(this.scope, action, answers)
    return this
  }

  edit(recipe) {
    this.script.edit('', recipe)
    return this
  }
}
