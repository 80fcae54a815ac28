import { blankCreature } from '@shared/rules/d100/creature'
import * as gm from '../testing/gm'
import { expect, test } from '../testing/muster'
import { Stage } from '../testing/stage'

test('the first target is a foe that the players can see', async ({ muster }) => {
  await new Stage()
    .character(gm.KAEL, { weapons: [Stage.BOLT_RIFLE] })
    .encounter('Ambush', [gm.KAEL])
    .add('lurker', blankCreature('lurker', 'Lurker'))
    .add('guard', blankCreature('guard', 'Guard'))
    .start([9, 5, 1])
    .play({ type: 'hide', who: 'lurker-1' })
    .open(muster)
  await expect(muster.region('tracker.target').getByRole('heading', { level: 2 })).toHaveText('Guard')
})
