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

test('a friend is the target for one turn, and then the last foe is again', async ({ muster }) => {
  await new Stage()
    .character(gm.KAEL, { weapons: [Stage.BOLT_RIFLE] })
    .character('Mira')
    .encounter('Ambush', [gm.KAEL, 'Mira'])
    .add('lurker', blankCreature('lurker', 'Lurker'))
    .add('guard', blankCreature('guard', 'Guard'))
    .start([9, 7, 5, 1])
    .open(muster)
  const target = muster.region('tracker.target').getByRole('heading', { level: 2 })
  for (const [key, name] of [
    ['ArrowDown', 'Guard'],
    ['ArrowDown', gm.KAEL],
    ['ArrowDown', 'Mira'],
  ]) {
    await muster.press(key)
    await expect(target).toHaveText(name)
  }
  await gm.passTurnTo(muster, 'Mira', 'Lurker', 'Guard', gm.KAEL)
  await expect(target).toHaveText('Guard')
})
