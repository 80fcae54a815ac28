import { abilitiesOf } from '@shared/rules/abilities/compile'
import { countersOf } from '@shared/rules/abilities/limits'
import { RULE_SETS, type AnyFighter } from '@shared/rules/games'
import { SHEETS, type BoxTrack } from '../../games/sheets'

/** Wounds, then the game's own rows of boxes, then the uses of abilities that do not come back within the fight. */
export function tracksOf(fighter: AnyFighter): BoxTrack[] {
  const { system } = fighter.situation.options
  const { text, value, max } = RULE_SETS[system].gauge(fighter)
  const uses = abilitiesOf(fighter)
    .filter(({ off }) => !off)
    .flatMap((ability) =>
      countersOf(fighter, ability)
        .filter(({ per }) => per === 'fight' || per === 'session')
        .map(({ left, max }) => ({ text: ability.name, left, max })),
    )
  return [
    { text, left: value, max },
    ...[...SHEETS[system].tracks(fighter), ...uses].filter((each) => each.max > 0),
  ]
}
