import { readFileSync } from 'node:fs'
import { parse } from 'node:path'
import { Import } from '@shared/import/import'
import { readMusterLine } from '@shared/bestiary/muster-line'
import { starterPack } from '@shared/bestiary/starter'
import { CAMPAIGN_SCOPE, diff } from '@shared/campaign/change'
import { planEncounter, saveCharacter } from '@shared/campaign/edits'
import { writeNote } from '@shared/campaign/notes'
import { say } from '@shared/locales/message'
import * as d100 from '@shared/rules/d100/creature'
import { DEFAULT_OPTIONS as D100_OPTIONS } from '@shared/rules/d100/options'
import { everyone } from '@shared/rules/fight/fighter'
import { creatureSchema } from '@shared/rules/schemas'
import { resolve } from '@shared/rules/resolve'
import * as wng from '@shared/rules/wng/creature'
import { DEFAULT_OPTIONS as WNG_OPTIONS } from '@shared/rules/wng/options'
import { PAUSED, sampleCampaign } from '@shared/samples'
import { ScriptedCampaign } from '@shared/samples/scripted-campaign'
import { slug } from '@shared/text'
import { packsOf } from '../../src-main/storage/packs/packs'
import { BESTIARY, type Driver } from './driver'
import { KAEL } from './gm'

const GAMES = {
  d100: { blanks: d100, defaults: { ...D100_OPTIONS, family: 'first' } },
  wng: { blanks: wng, defaults: WNG_OPTIONS },
}

/** A campaign and its packs, set up by the real rules with no clicking and then opened in the app. */
export class Stage {
  static readonly BOLT_RIFLE = {
    name: 'Bolt rifle',
    damage: '1d10+9',
    type: 'explosive',
    penetration: '4',
    range: 100,
    clip: 24,
    rate: { single: true, semi: 3, full: 10 },
    reload: 2,
    qualities: [{ id: 'tearing' }],
  }

  /** Kael (BS 48, 22 Wounds, TB 4, no armour) has the first turn, against one line of foes from the bestiary. */
  static duel(foes = 'warden') {
    return new Stage()
      .character(KAEL, { characteristics: { bs: 48, t: 44 }, wounds: 22, weapons: [Stage.BOLT_RIFLE] })
      .bestiary()
      .encounter('Ambush', [KAEL], [foes])
      .start([9, 1])
  }

  /** A sample's paused fight, with no history and no pack. */
  static sample(system, language = 'en') {
    const { settings, records } = sampleCampaign(system, language)
    const stage = new Stage(system, { ...settings, language })
    stage.script.records = stage.founded = records
    stage.scope = PAUSED
    return stage
  }

  /** The d100 sample with a psyker who causes Fear, or in the second family with daemons in place of its foes. */
  static bosses(family) {
    const stage = Stage.sample('d100', 'en')
    if (family === 'first') return stage.add('boss', stage.starter('mother-tallow'))
    stage.edit(({ settings }) => {
      for (const { options } of Object.values(settings)) options.family = family
    })
    for (const { id, player } of stage.fighters) if (!player) stage.play({ type: 'remove', who: id })
    for (const id of ['paymaster', 'final-notice', 'late-reflection']) stage.add(id, stage.starter(id))
    return stage
  }

  readonly packs = []
  readonly language
  private readonly script: ScriptedCampaign
  private founded
  private scope = CAMPAIGN_SCOPE

  constructor(
    private readonly system = 'd100',
    { language = undefined, name = 'The Sump Road', options = {}, typedDice = 'none' } = {},
  ) {
    this.language = language
    this.script = new ScriptedCampaign(
      { name, options: { ...GAMES[system].defaults, ...options }, typedDice },
      'stage',
    )
    this.founded = this.script.records
  }

  get fighters() {
    return everyone(this.script.situation(this.scope))
  }

  get starterPack() {
    return starterPack(this.system, this.language ?? 'en')
  }

  starter(id) {
    return this.starterPack.creatures.find((each) => each.id === `starter-${id}`)
  }

  /** `profile` and each of its weapons hold what differs from a blank one. */
  character(name, { weapons = [], player = true, ...profile } = {}) {
    const { blankCreature, blankWeapon } = GAMES[this.system].blanks
    const blank = blankCreature(slug(name), name)
    for (const [key, value] of Object.entries(profile))
      blank[key] = value?.constructor === Object ? { ...blank[key], ...value } : value
    blank.weapons = weapons.map((weapon) => ({ ...blankWeapon(slug(weapon.name), weapon.name), ...weapon }))
    const creature = creatureSchema.parse(blank)
    return this.edit(
      (records) => saveCharacter(records, creature.id, creature, player),
      say('party.saved', { name }),
    )
  }

  /** Adds a pack, or a file as it would be imported. */
  bestiary(source = BESTIARY) {
    this.packs.push(typeof source === 'string' ? imported(source) : source)
    return this
  }

  /** `lines` are as a GM types them, such as `3 warden` or `rabble horde 40`. */
  encounter(name, characters = [], lines = []) {
    const id = slug(name)
    this.edit((records) => planEncounter(records, id, name), say('encounter.planned', { name }))
    this.scope = id
    if (characters.length > 0)
      this.play({
        type: 'add-characters',
        id: `${id}-party`,
        characters: characters.map((each) => slug(each)),
      })
    for (const [index, line] of lines.entries()) {
      const { query, groupSize, ...how } = readMusterLine(line)
      const creature = this.packs
        .flatMap((pack) => pack.creatures)
        .find((each) => slug(each.name).includes(slug(query)))
      if (!creature) throw new Error(`No pack has ${query}`)
      this.add(`${id}-${index}`, creature, { ...how, group: groupSize })
    }
    return this
  }

  /** Their ids are `id-1`, `id-2` and so on. */
  add(id, creature, { count = 1, ...how } = {}) {
    return this.play({ type: 'add-creatures', id, creature, count, side: 'foes', ...how })
  }

  /** `faces` are the initiative dice, from the top of the card down. */
  start(faces = []) {
    const [action, { scene, options }] = [{ type: 'start-fight' }, this.script.situation(this.scope)]
    const rolls = resolve(scene, action, { options, seed: '', answers: {} }).steps.filter(({ id }) =>
      id?.endsWith('/roll'),
    )
    const answers = faces.map((face, index) => [`${rolls[index].id}/1`, { sides: rolls[index].sides, face }])
    return this.play(action, Object.fromEntries(answers))
  }

  /** `subject` is the id of an encounter or a character. */
  note(subject, text) {
    return this.edit((records) => writeNote(records, subject, text))
  }

  play(action, answers = {}) {
    this.script.play(this.scope, action, answers)
    return this
  }

  edit(recipe, label = '') {
    this.script.edit(label, recipe)
    return this
  }

  /** The job that prints its last encounter. `choices` are those that differ from the print panel's first ones. */
  sheet(choices = {}) {
    const { scene, options } = this.script.situation(this.scope)
    return {
      language: this.language ?? 'en',
      paper: 'A4',
      campaign: '',
      title: 'Sheet',
      blank: false,
      rules: true,
      descriptions: true,
      content: { kind: 'encounter', situation: { scene, options }, notes: '' },
      ...choices,
    }
  }

  /** At its last encounter, if it has one. Each step so far is in its history. */
  async open(muster: Driver, screen = this.scope === CAMPAIGN_SCOPE ? 'party' : 'tracker') {
    for (const [n, pack] of this.packs.entries()) await packsOf(muster.home).write(`pack-${n}.json`, pack)
    const founding = {
      scope: CAMPAIGN_SCOPE,
      label: say('campaign.founded'),
      steps: [],
      writes: diff({}, this.founded),
    }
    const changes = [founding, ...this.script.changes].map((each) => ({
      ...each,
      id: crypto.randomUUID(),
      at: Date.now(),
    }))
    const [first, ...rest] = changes.map((each, index) => ({
      ...each,
      parent: changes[index - 1]?.id ?? null,
    }))
    const folder = await muster.call('campaigns:create', { first })
    for (const change of rest) await muster.call('campaigns:append', { folder, change })

    muster.language = this.language ?? muster.language
    const encounter = this.scope === CAMPAIGN_SCOPE ? null : this.scope
    await muster.call('preferences:write', { language: muster.language, campaign: folder, encounter, screen })
    await muster.reload()
  }
}

function imported(path) {
  const { name, base } = parse(path)
  const work = new Import(name)
  work.add(base, readFileSync(path))
  return work.pack
}
