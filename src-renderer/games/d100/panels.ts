import { isKeyOf } from '@shared/lists'
import { say } from '@shared/locales/message'
import { explainRecord } from '@shared/rules/d100/abilities/explain'
import { weaponsOf } from '@shared/rules/d100/abilities/attack/granted-weapons'
import { roundsLeft, troubleWith } from '@shared/rules/d100/attack/weapon-state'
import { withBook } from '@shared/rules/d100/books'
import { bonus } from '@shared/rules/d100/characteristics'
import { blankCreature, blankVehicle } from '@shared/rules/d100/creature'
import type { D100 } from '@shared/rules/d100/game'
import { totalProfile } from '@shared/rules/d100/gear/fit'
import { weaponName } from '@shared/rules/d100/melee/unarmed'
import { DEFAULT_OPTIONS, OPTION_SET } from '@shared/rules/d100/options'
import { explainPower } from '@shared/bestiary/power-wording/d100'
import { POWERS } from '@shared/rules/d100/psychic/library'
import { scaledProfile } from '@shared/rules/d100/psychic/power'
import { isMounted } from '@shared/rules/d100/vehicles/guns'
import { isAbilityKey } from '@shared/rules/fight/step'
import { TABLES } from '@shared/rules/d100/tables/replaceable'
import type { Panels } from '../panels'
import ActionTokens from './ActionTokens.vue'
import BookChoice from './BookChoice.vue'
import CharacteristicStrip from './CharacteristicStrip.vue'
import CreatureEditor from './editor/CreatureEditor.vue'
import LastingHarm from './LastingHarm.vue'
import { isHelpful, lacksPowers, listedPowers } from './listed-powers'
import StatBlock from './StatBlock.vue'
import TargetFacts from './TargetFacts.vue'
import { weaponProfile } from './weapon-text'

export const d100Panels: Panels<D100> = {
  StatBlock,
  Profile: CharacteristicStrip,
  Tokens: ActionTokens,
  Facts: TargetFacts,
  Lasting: LastingHarm,
  Editor: CreatureEditor,
  Book: BookChoice,

  weaponLines: (fighter) =>
    weaponsOf(fighter).map((weapon) => {
      const [trouble, left] = [troubleWith(fighter, weapon), roundsLeft(fighter, weapon)]
      const note = trouble ? say(`trouble.${trouble}`) : left === null ? undefined : `${left}/${weapon.clip}`
      const { options } = fighter.situation
      const profile = weaponProfile(
        totalProfile(scaledProfile(weapon, fighter.creature, options), options.family),
        bonus(fighter, 's'),
      )
      const mount = isMounted(weapon) && say(weapon.mount ? `vehicle-mount.${weapon.mount}` : 'vehicle.title')
      const line = mount ? say('profile.parts', { first: mount, rest: profile }) : profile
      return { id: weapon.id, name: weaponName(weapon), profile: line, note, text: weapon.notes }
    }),
  lacksPowers,
  isHelpful,
  listedPowers,
  blankCreature,
  blankVehicle,
  defaultOptions: withBook(DEFAULT_OPTIONS, 'dark-heresy'),
  readings: OPTION_SET,
  tables: TABLES,
  group: { usualSize: 30, toggle: 'add.as-horde', size: 'stat.magnitude', hint: 'add.hint' },
  isNamed: ({ player, state }) => !player && !state.horde && !state.suddenDeath,
  chapters: ['d100', 'horde', 'wounds', 'injury', 'hazard', 'vehicle', 'map', 'psychic', 'talent', 'trait'],
  explainRecord: (key) =>
    isAbilityKey(key) ? explainRecord(key) : isKeyOf(POWERS, key) ? explainPower(key) : [],
}
